"""Random use of two tabs. A plain model says what the player has entered, and must still have."""

import random
from contextlib import nullcontext

import pytest
from playwright.sync_api import expect

from pysolver.words.catalogue import catalogue
from tests.browser.site import (
    add_past_answers,
    another_tab,
    board,
    chip,
    choose_game,
    go_to,
    next_frame,
    press,
    settings,
    unfold,
)

pytestmark = [pytest.mark.warm, pytest.mark.slow]
SEED = 2
STEPS = 32
GAMES = ("nyt", "original", "es", "fr")
LINKS = [
    "#/solve?game=nyt",
    "#/solve",
    "#/solve?game=nyt&ultra=1&row=zzzzz:-----&reject=salet&strategy=minimax&seen=zonal",
    "#/solve?game=es&row=zzzzz:G----",
    "#/solve?game=primel",
    "#/cover?game=original&size=9&require=z&trials=1&seed=1&jobs=1&start=1",
    "#/review?game=original&row=zonal&answer=cigar",
    "#/solve?game=constructor",
]
FIELDS = {"Cover": "Words in a set", "Review": "The answer"}


def fill_field(tab, view, text):
    with settings(tab) if view == "Cover" else nullcontext():
        tab.get_by_label(FIELDS[view]).fill(text)


class Player:
    def __init__(self, site, rng):
        self.site, self.rng = site, rng
        self.game, self.mode, self.contrast = "nyt", "normal", False
        self.rows = {game: [""] for game in GAMES}
        self.modes, self.fields = {}, {}

    def view_of(self, tab):
        return tab.locator("nav [aria-current]").text_content()

    def is_visiting(self, tab):
        next_frame(tab)
        return tab.evaluate("!!(history.state?.visit || history.state?.overrides.rules)")

    def show_own(self, tab, view):
        go_to(tab, view)
        if self.is_visiting(tab):
            tab.goto(f"{self.site.url}#/{view.lower()}")
            next_frame(tab)

    def check(self, tab):
        """Unless a tab shows a link, it shows what the player entered."""
        expect(tab.locator("html")).to_have_attribute("data-contrast", str(self.contrast).lower())
        view = self.view_of(tab)
        if self.is_visiting(tab):
            return
        if view == "Solve":
            expect(chip(tab)).to_contain_text(f"Settings: {catalogue()[self.game].name} ")
            expect(board(tab)).to_have_text(self.rows[self.game])
            mode = self.modes.get(self.game, self.mode)  # a game that was begun keeps its own
            assert ("Hard" in chip(tab).text_content()) == (mode == "hard")
        elif view == "Cover" and view in self.fields:
            expect(chip(tab)).to_contain_text(f"Settings: {self.fields[view]} words")
        elif view in self.fields:
            expect(tab.get_by_label(FIELDS[view])).to_have_value(self.fields[view])

    def type_letters(self, tab):
        self.show_own(tab, "Solve")
        rows = self.rows[self.game]
        self.modes.setdefault(self.game, self.mode)
        for letter in self.rng.choices("ABCDE", k=self.rng.randint(1, 4)):
            tab.get_by_role("button", name=letter, exact=True).click()
            rows[-1] += letter
            if len(rows[-1]) == 5:
                press(tab, "Enter")
                rows.append("")

    def fill_in(self, tab, view=None):
        view = view or self.rng.choice(list(FIELDS))
        self.show_own(tab, view)
        self.fields[view] = str(self.rng.randint(10, 60))
        fill_field(tab, view, self.fields[view])

    def switch_game(self, tab):
        self.show_own(tab, "Solve")
        self.game = self.rng.choice(GAMES)
        choose_game(tab, self.game)

    def choose_mode(self, tab):
        self.show_own(tab, "Solve")
        self.mode = self.rng.choice(["normal", "hard"])
        with settings(tab):
            for mode in ("ultra", self.mode):  # it may show this one already
                tab.get_by_label("Mode", exact=True).select_option(mode)
        if self.game in self.modes:
            self.modes[self.game] = self.mode

    def tick_a_preference(self, tab):
        press(tab, "More")
        self.contrast = not self.contrast
        tab.get_by_label("High-contrast").set_checked(self.contrast)
        press(tab, "Close")

    def open_a_link(self, tab):
        tab.goto(self.site.url + self.rng.choice(LINKS))

    def act_on_a_link_and_undo(self, tab):
        links = [link for link in LINKS if "z" in link and "solve" not in link]
        if len(self.rows[self.game]) > 1:
            links.append(f"#/solve?game={self.game}&row=zzzzz:-----")
        tab.goto(self.site.url + self.rng.choice(links))
        tab.get_by_role("button", name="Back to mine").wait_for()
        if (view := self.view_of(tab)) == "Solve":
            press(tab, "A")
        else:
            if view == "Review":
                press(tab, "Edit")
            fill_field(tab, view, "7")
        press(tab.locator(".note", has_text="This has replaced"), "Undo that")

    def clear_and_undo(self, tab):
        self.show_own(tab, "Solve")
        if len(self.rows[self.game]) > 1:
            press(tab, "New game")
            press(tab, "Undo")

    def go_back(self, tab):
        if tab.evaluate("navigation.canGoBack"):
            tab.go_back()

    def reload(self, tab):
        tab.reload()

    def change_view(self, tab):
        go_to(tab, self.rng.choice(["Solve", "Cover", "Review", "Openers"]))


def test_nothing_is_lost_without_undo(visit, site):
    player, first = Player(site, random.Random(SEED)), visit()
    add_past_answers(first, "chump skort")
    with settings(first):
        unfold(first, "Strategy")
        first.get_by_label("Strategy").select_option("positional")  # the quickest
    player.type_letters(first)
    for view in FIELDS:
        player.fill_in(first, view)
    tabs = [first, another_tab(first, site.url)]
    actions = {
        player.type_letters: 5,
        player.fill_in: 2,
        player.switch_game: 3,
        player.choose_mode: 1,
        player.tick_a_preference: 1,
        player.open_a_link: 4,
        player.act_on_a_link_and_undo: 2,
        player.clear_and_undo: 1,
        player.go_back: 5,
        player.reload: 1,
        player.change_view: 2,
    }
    for action in player.rng.choices(list(actions), list(actions.values()), k=STEPS):
        player.rng.shuffle(tabs)
        print(action.__name__, tabs[0].url)
        tabs[0].bring_to_front()
        action(tabs[0])
        for tab in tabs:
            player.check(tab)

    later = another_tab(first, site.url)
    for player.game in (*GAMES, "nyt"):
        choose_game(later, player.game)
        player.check(later)
    expect(chip(later)).to_contain_text("2 added past answers · Positional")
    for view in FIELDS:
        go_to(later, view)
        assert not player.is_visiting(later)
        player.check(later)
