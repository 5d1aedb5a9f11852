"""What was done with the first release, as its user docs describe it."""

from tests.browser.site import suggestions

COMMIT = "1835a0f"
COMMANDS = [
    "suggest --game original crane:--Y-Y --top 2 --reject petal --effort 0.5",
    "suggest salet:-Y--- guans:GGGG- --seen guano --hard",
    "suggest --no-history --ultra --max-guesses 4 'CRANE bbygg' --strategy entropy --green-bonus 1",
    "suggest --game original --boards 2 crane:--Y-Y,GGGGG",
    "suggest --game original crane:GGGGG",
    "suggest --game original --first s --absurd slate:G-G-G",
    "suggest --game original --strategy clustered --clusters 5 --switch-turn 2 crane:--Y-Y",
    "suggest --words answers --guesses guesses --language de --letter-rules ä=ä --length 5",
    "bench --game original --opener salet --sample 20 --seed 3 --jobs 1 --log log",
    "bench --game english --plurals --strategy positional --targets targets",
    "review --game original adieu story --answer short",
    "review --game original salet:-Y--- cigar:GGGGG",
    "cover --game original --method exact --pool answers --size 2 --include crane --ban moist",
    "cover --game original --method exact --size 1 --require q --avoid e --common --no-plurals",
    "cover --game original --method exact --min-letters 25 --limit 0 --seconds 600",
    "quality --game original soare clint",
]
# Their output is pinned whole.
EXACT_COMMANDS = [
    "score geese those",
    "score --json --language tr SINIR SİNİR",
    "words --words answers --guesses guesses --language de",
    "words --words answers --guesses guesses --pool answers --json",
    "openers --words answers --clusters 3 --json",
    "suggest crane:GGGGY",
    "suggest --game unknown",
    "cover --size 0",
]
CALLS = [
    "suggest(game, ['crane:--Y-Y'], top=2, reject=['petal'], effort=0.5)",
    "suggest(game, 'crane:--Y-Y', reject='petal', strategy='entropy', green_bonus=1)",
    "suggest(game=game, rows=iter(['crane:--Y-Y']), strategy='clustered', clusters=5,"
    " switch_turn=2)",
    "suggest(load_game(words=['größe', 'grüße'], guesses=['gräte'], language='de'))",
    "play(game, 'cigar', openers=['crane'], strategy='minimax')",
    "play(load_game('dordle'), 'cigar', 'humid', openers='crane')",
    "play(load_game('original', absurd=True, first='q'))",
    "play(game, 'cat').found",
    "benchmark(game, openers=['salet'], sample=20, seed=3, effort=1)",
    "review(game, ['adieu', 'story'], 'short')",
    "review(game, rows=['salet:-Y---'], answer=None)",
    "list(find_sets(game, method='exact', pool='answers', size=2, include='crane', ban=['moist'],"
    " require='u', avoid='q', common=True, no_plurals=True, min_letters=10, limit=0))[-1]",
    "list(find_sets(game, method='quality', goal='colours', green_worth=3, size=1, seed=1,"
    " trials=1, seconds=600))[-1].seed",
    "quality(game, ['soare', 'clint'])",
]
EXACT_CALLS = [
    "score('grüße', 'größe', language='de', letter_rules='ü=ö')",
    "[game.length, game.mode, game.boards, game.max_guesses, game.words('answers')[:2]]",
    "[load_game('absurdle').max_guesses, load_game('octordle').max_guesses]",
    "load_game('english', length=3, plurals=True, mode='hard', max_guesses=4).max_guesses",
    "load_game(history=False, seen=['cigar'], boards=2).words()[0]",
    "issubclass(InputError, ValueError)",
    "find_sets(game, size=0)",  # refused at the call, before any event is read
    "suggest(game, ['planet:------'])",
    "suggest(load_game('english'), ['planet:------'])",
]
LINKS = [
    "#/solve?game=original&hard=1&row=crane%3A--Y-Y&reject=petal&strategy=minimax&theme=dark",
    "#/solve?game=english&length=6&language=en&letter-rules=%C3%A9%3De&plurals=1&ultra=1"
    "&max-guesses=4&first=p&row=planet%3AGGGG--",
    "#/solve?game=original&boards=2&row=crane%3AGGGGG%2C--Y-Y&row=petal+bybyg",
    "#/cover?game=original&method=exact&pool=answers&size=2&min-letters=10&limit=5&include=crane"
    "&ban=boist&require=u&avoid=q&common=1&no-plurals=1&jobs=1&start=1",
    "#/review?game=original&row=adieu&row=story&answer=short",
    "#/review?game=original&hard=1&v=1&spoiler=WyJzYWxldDotWS0tLVxuY2lnYXI6R0dHR0ciLCIiXQ",
    "#/lab?game=original&strategy=optimal&opener=salet&strategy=minimax&opener=crane%2Cmoist"
    "&sample=12&seed=4&start=1",
]
MESSAGES = [
    {
        "type": "suggest",
        "id": "every field",
        "request": {
            "choice": {
                "game": "original", "length": 5, "language": "en", "letter_rules": "é=e",
                "plurals": False, "mode": "hard", "boards": 1, "max_guesses": 6, "first": "",
                "absurd": False, "history": True, "seen": [],
            },
            "rows": ["crane:--Y-Y"], "reject": ["petal"], "top": 2, "listed": 1,
            "settings": {
                "strategy": "optimal", "effort": 1, "green_bonus": 0, "switch_turn": 3,
                "clusters": 100,
            },
        },
    },
    {"type": "suggest", "id": "none listed", "request": {"rows": ["crane:GGGG-"], "listed": 0}},
    {
        "type": "cover",
        "id": "cover",
        "request": {
            "choice": {"game": "original"},
            "options": {
                "pool": "accepted", "size": 5, "method": "exact", "min_letters": 25,
                "seconds": None, "trials": None, "limit": 0, "seed": 1, "include": [], "ban": [],
                "require": "", "avoid": "", "common": False, "no_plurals": False, "goal": "bits",
                "green_worth": 2,
            },
        },
    },
    {"type": "suggest", "id": "refused", "request": {"rows": ["crane:GGGGY"]}},
    {"type": "hello", "theme": "dark"},
]  # fmt: skip


def copy_links(page, site):
    """LINKS has them all."""
    return []


def store_everything(page, site):
    page.goto(site.url)
    page.get_by_text("Answers you have seen since").click()
    page.get_by_label("Paste past answers").fill("chump skort")
    page.get_by_role("button", name="Add", exact=True).click()
    page.get_by_text("seen since (2)").wait_for()
    page.get_by_text("Strategy: Optimal").click()
    page.get_by_role("combobox", name="Strategy").select_option("entropy")
    page.get_by_label("Bonus for a green").fill("0.5")
    page.get_by_role("button", name="Appearance").click()
    page.get_by_label("Theme").select_option("dark")
    page.get_by_label("High-contrast").check()
    page.keyboard.press("Escape")

    page.get_by_role("combobox").first.select_option("")
    page.get_by_role("textbox", name="Possible answers").fill(
        "word,count\ncat,9\ncot,5\ncut,3\ncit,2\nhorse,1"
    )
    page.get_by_role("button", name="Read the list").click()
    page.get_by_label("Name").fill("Cats")
    page.get_by_role("button", name="Save and use").click()
    page.get_by_role("dialog").wait_for(state="detached")
    page.get_by_label("Mode").select_option("hard")
    suggestions(page)
    page.get_by_label("Strike out COT").click()
    page.keyboard.type("cut1133\nca")

    for link in (
        "#/cover?game=original&size=3&include=crane&seed=7&trials=900000&jobs=1",
        "#/review?game=wordlebot&hard=1&row=salet&answer=cigar",
        "#/lab?game=wordlebot&strategy=minimax&opener=adieu&sample=9&seed=2",
    ):
        page.goto(site.url + link)
    page.goto(site.url + "example.html")
    widget = page.frame_locator("#solver iframe")
    widget.locator(".active .tile").first.focus()
    page.keyboard.type("crane35\n")
    widget.get_by_text("46 words left").first.wait_for()
