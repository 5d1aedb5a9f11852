"""What was done with the second release, as its user docs describe it, beyond what the first had.

Commands, calls and messages for Nerdle all say `reorder`, since its default is no longer the same.
"""

import json

from tests.browser.site import (
    chip,
    choose,
    choose_game,
    copied_link,
    downloaded,
    go_to,
    manage_lists,
    open_own_set,
    paste,
    press,
    settings,
    suggestions,
    unfold,
)
from tests.release.visitors import follow

COMMIT = "b4c3a15"
COMMANDS = [
    "suggest --game original --pattern ___er --has t --lacks sai --not-at t:1,3 --familiar",
    "suggest --date 2021-06-22 --past past --seen targets tarse:----- cling:G----",
    "suggest --game dordle crane:--Y-Y,G---- moist:----Y,-Y--Y --top 1",
    "suggest --game nerdle --reorder 12+35=47:GYGY-G--",
    "suggest --game termo serao:GG--G --strategy minimax",
    "read shared absent --answer crane",
    "solve --game original --top 1",
    "review --game nerdle --reorder 54-36=18 20+10=30 --answer 10+20=30",
    "review --game dordle --max-guesses 8 slate:GGGGG,-Y-Y- moult:,GGGGG",
    "rank --game original --first v --top 2 --opener vouch --among answers",
    "rank --words answers --language de --live --prove --jobs 1",
    "sheet vouch --game original --first v --prove --jobs 1",
    "bench --game original --first v --sample 9 --seed 2 --strategy dual-list --jobs 1",
    "bench --past past --days 2021-06-20:2021-06-20 --opener salet --strategy positional --jobs 1",
    "update-past past --source SOURCE",
    "cover --game original --size 1 --method quality --goal guesses --polite --limit 1 --trials 1"
    " --seed 1 --first v --live --jobs 1",
    "cover --game original --size 3 --method guided --seed 7 --trials 1 --limit 3 --jobs 1",
    "cover --game original --size 3 --method random --seed 7 --trials 1 --limit 3 --jobs 1",
    "cover --game original --size 1 --method quality --goal colours --green-worth 3 --seed 1"
    " --trials 1 --jobs 1",
    "quality --game original --first v vouch",
]
# Their output is pinned whole.
EXACT_COMMANDS = [
    "score --game nerdle --reorder 20+10=30 10+20=30",
    "score --language nl --letter-rules ij schijf schijn",
    "words --words table --column name --weight-column uses --guesses-column extra",
    "words --words table --column 2 --weight-column none --pool answers",
    "read shared --json",
    "suggest --date 2021-06-18",
    "suggest --max-guesses 100",
]
CALLS = [
    "suggest(game, [], top=1, reject=['otter'], pattern='___er', has='t', lacks='sai',"
    " not_at=['t:1,3'], familiar=True, strategy='optimal', effort=0.5)",
    "suggest(load_game(date='2021-06-22', past='past'), ['tarse:-----', 'cling:G----'])",
    "suggest(game, read(game, 'crane:--Y-Y').rows, top=1)",
    "review(game, read(game, Path('shared')).rows, 'crane')",
    "benchmark(load_game(past='past'), days='2021-06-20:2021-06-20', openers=['salet'],"
    " strategy='positional', green_bonus=0, switch_turn=3, clusters=100)",
    "benchmark(load_game('original', first='v'), sample=5, seed=1, familiar=True)",
    "rank(load_game('original', first='v'), top=2, openers=['vouch'], among='familiar')",
    "rank(load_game(words='answers', language='de'), live=True, prove=True)",
    "sheet(load_game('original', first='v'), opener='vouch', prove=True)",
    "list(find_sets(load_game('original', first='v'), size=1, method='quality', goal='guesses',"
    " polite=True, live=True, limit=1, trials=1, seed=1))[-1]",
    "update_past('past', source=SOURCE)",
    "quality(game=game, words=['soare'])",
]
EXACT_CALLS = [
    "score(guess='20+10=30', answer='10+20=30', language='sums', reorder=True)",
    "load_game(game='nerdle', reorder=True).length",
    "load_game(words='table', column='name', weight_column='uses', guesses_column='extra')"
    ".words(pool='accepted')",
    "load_game(words=Path('answers'), guesses='guesses', language='de', letter_rules='ß=ss',"
    " mode='ultra').length",
    "[str(row) for row in read(game, source=Path('shared').read_bytes(), answer='crane').rows]",
    "[(r.mode, r.unsure) for r in [read(game, Path('shared'))]]",
    "[(p.rows[0].guess, p.rows[0].marks, p.found, p.won)"
    " for p in [play(game, 'cigar', openers=['crane'], familiar=True)]]",
    "len(rank(game).openers), len(suggest(game).suggestions)",
    "load_game(max_guesses=0)  # field",
    "suggest(game, strategy='unknown')  # field",
]
LINKS = [
    "#/solve?game=nyt&hard=1&row=crane:--Y-G&seen=chump,skort&strategy=entropy&familiar=1",
    "#/solve?game=original&pattern=___er&has=t&lacks=sai&not-at=t:1,3&hints=1",
    "#/solve?game=original&opener=soare&opener=clint&row=soare:--Y-Y",
    "#/solve?game=nyt&date=2025-10-03&past=2025-10-01.moist.humid&row=crane:--Y-G",
    "#/solve?game=nerdle&reorder=1&row=12%2B35%3D47:GYGY-G--",
    "#/cover?game=original&size=3&method=random&seed=7&trials=1&limit=3&polite=1&v=2&start=1",
    "#/practice?game=quordle",
    "#/openers?game=original&first=v&opener=vouch&among=answers&live=1",
    "#/sheet?game=original&first=v&opener=vouch",
    "#/diary?whose=practice&game=original",
]
MESSAGES = [
    {
        "type": "suggest",
        "id": "known letters and dates",
        "request": {
            "choice": {"game": "nyt", "date": "2025-10-03", "past": "2025-10-01.moist.humid"},
            "pattern": "___er", "has": "t", "lacks": "sai", "not_at": ["t:1,3"], "top": 1,
            "settings": {"familiar": True, "strategy": "minimax"},
        },
    },
    {
        "type": "suggest",
        "id": "reordered",
        "request": {"choice": {"game": "nerdle", "reorder": True}, "rows": ["12+35=47:GYGY-G--"]},
    },
    {
        "type": "cover",
        "id": "seeded",
        "request": {
            "choice": {"game": "original"}, "jobs": 1,
            "options": {
                "size": 3, "method": "random", "seed": 7, "trials": 1, "limit": 3,
                "polite": True, "live": True,
            },
        },
    },
    {
        "type": "rank",
        "id": "rank",
        "request": {
            "choice": {"game": "original", "first": "v"}, "top": 2, "openers": ["vouch"],
            "among": "answers", "live": True, "prove": False, "jobs": 1,
        },
    },
    {
        "type": "sheet",
        "id": "sheet",
        "request": {
            "choice": {"game": "original", "first": "v"}, "opener": "vouch", "prove": True,
            "jobs": 1,
        },
    },
    {"type": "rank", "id": "refused", "request": {"top": "two"}},
]  # fmt: skip

FINAL = "[data-testid=review-summary][data-final=true]"
REORDERED = "#/review?game=nerdle&row=54-36%3D18&row=20%2B10%3D30&answer=10%2B20%3D30"
CHUMP = "#/review?game=nyt&date=2025-10-05&row=tarse&row=cling&row=chump"
# These hide 10+20=30 and CIGAR.
NERDLE_CHALLENGE = "#/practice?game=nerdle&v=1&challenge=WyIiLCIxMCsyMD0zMCJd"
WORDLE_CHALLENGE = "#/practice?game=original&hard=1&v=1&challenge=WyIiLCJjaWdhciJd"


def copy_links(page, site):
    """Links as the release's own buttons write them."""
    links = []
    follow(page, site, "#/solve?game=nyt&date=2025-10-05&past=2025-10-01.chump&row=tarse:-----")
    links.append(copied_link(page))
    past = ("", "&seen=chuck,chump,couch", "&past=2025-10-01.chuck")
    for link in (REORDERED, f"{REORDERED}&reorder=1", *(CHUMP + told for told in past)):
        follow(page, site, link)
        page.wait_for_selector(FINAL)
        links.append(copied_link(page))
    for link in (WORDLE_CHALLENGE, NERDLE_CHALLENGE, f"{NERDLE_CHALLENGE}&reorder=1"):
        follow(page, site, link)
        press(page, "Challenge a friend")
        page.get_by_role("button", name="Link copied").wait_for()
        links.append(page.evaluate("navigator.clipboard.readText()"))
        page.get_by_role("button", name="Challenge a friend").wait_for()
    return [link.removeprefix(site.url) for link in links]


def _fill_diary(page, site):
    for link in (
        "#/review?game=nyt&date=2025-10-05&hard=1&row=hoist&row=joist",
        REORDERED,
        REORDERED.replace("&row=20", "&reorder=1&row=12%2B35%3D47&row=20"),
        "#/review?game=dordle&max-guesses=8&row=slate&row=moult&answer=slate,moult",
    ):
        follow(page, site, link)
        page.wait_for_selector(FINAL)
        press(page, "Keep it in my diary")
    follow(page, site, "#/review?game=original&v=1&spoiler=WyJzYWxldFxuY2lnYXIiLCIiXQ")
    press(page, "Show the review")
    page.wait_for_selector(FINAL)

    for link, guess in ((WORDLE_CHALLENGE, "crane"), (NERDLE_CHALLENGE, "12+35=47")):
        follow(page, site, link)
        page.get_by_text("A friend challenges you").wait_for()
        page.keyboard.type(f"{guess}\n")
        page.get_by_test_id("board-row").wait_for()
        if link == WORDLE_CHALLENGE:
            press(page, "Give up")
            page.wait_for_selector("[data-testid=practice-end][data-final=true]")
    page.keyboard.type("20+")
    with settings(page):
        page.get_by_label("A coach rates each guess").uncheck()
    press(page, "Diary")
    page.get_by_label("Whose games").select_option("friend")


def _fill_searches(page, site):
    follow(page, site, "#/review")
    choose_game(page, "original")
    page.keyboard.type("adieu\nstory\n")
    page.get_by_label("The answer, if").fill("short")
    press(page, "Review")
    page.wait_for_selector(FINAL)

    follow(page, site, "#/cover?game=original&size=2&method=exact&limit=3&polite=1")
    chip(page).click()
    unfold(page, "Words and letters")
    page.get_by_label("Words to include").fill("crane")
    press(page, "Search")
    page.wait_for_selector("[data-testid=cover-summary][data-ended=true]")
    open_own_set(page, "soare clint")
    press(page, "Close")

    follow(page, site, "#/lab?game=original&first=v&strategy=minimax&opener=vouch&sample=9")
    page.get_by_label("Seed of the sample").fill("2")
    press(page, "Play")
    page.wait_for_selector("[data-testid=lab-outcome][data-ended=true]")

    follow(page, site, "#/openers?game=original&first=v&opener=vouch")
    press(page, "Answers")
    page.wait_for_selector("[data-stage=done]")
    press(page, "Prove the best of all")
    page.wait_for_selector("[data-testid=proof][data-proven=true]")


def _fill_solve(page):
    go_to(page, "Solve")
    with settings(page):
        unfold(page, "Answers you have seen")
        page.get_by_label("Paste past answers").fill("skort")
        press(page, "Add")
        page.get_by_label("Forget skort").wait_for()
        unfold(page, "Past answers with dates")
        file = {"name": "past.csv", "mimeType": "text/csv", "buffer": b"2025-10-01,chump"}
        page.get_by_test_id("past-input").set_input_files(file)
        page.get_by_text("Read 1 day").wait_for()
        page.get_by_label("Familiar words only").check()
    manage_lists(page)
    page.get_by_role("textbox", name="Possible answers").fill("word,count\ncat,9\ncot,5\ncut,3")
    press(page, "Read the list")
    page.get_by_label("Name").fill("Cats")
    press(page, "Save and use")
    press(page, "Done")
    paste(page, "cut:G-G")

    choose_game(page, "nerdle")
    with settings(page):
        unfold(page, "Rules of this game")
        page.get_by_label("The answer in another order").uncheck()
    paste(page, "20+10=30:YGGYGGGG")
    choose_game(page, "nyt")
    choose(page, "Mode", "hard")
    paste(page, "tarse:-----\ncling:G----")
    suggestions(page)
    page.keyboard.type("ch")
    press(page, "Hints")
    press(page, "More")
    page.get_by_label("Theme").select_option("dark")


def store_everything(page, site):
    """Uses every part that stores something. Gives the export of everything."""
    _fill_diary(page, site)
    _fill_searches(page, site)
    _fill_solve(page)
    exported = json.loads(downloaded(page, "Export everything"))
    page.goto(site.url + "example.html")
    widget = page.frame_locator("#solver iframe")
    widget.locator(".active .tile").first.focus()
    page.keyboard.type("crane35\n")
    widget.get_by_text("46 words fit").first.wait_for()
    return exported
