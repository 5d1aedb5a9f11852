import pytest
from playwright.sync_api import expect

from tests.browser.site import ASK, DIST, board, chip, choose_game, press, suggestions
from tests.browser.test_offline import BLOCKED

pytestmark = pytest.mark.warm


@pytest.mark.cold
def test_the_element(host, site):
    page = host(
        f"""<style>iframe {{ display: none }} * {{ color: red }}</style>
        <script src="{site.url}embed.js"></script>
        <word-sieve id="a" view="solve" game="original" theme="dark"></word-sieve>
        <div style="height: 5000px"></div><word-sieve id="b" view="cover"></word-sieve>""",
        script=BLOCKED,
    )
    inside = page.frame_locator("#a iframe")
    expect(inside.get_by_test_id("suggestion").first).to_have_attribute("data-word", "salet")
    expect(inside.locator("html")).to_have_attribute("data-theme", "dark")
    assert page.locator("#b iframe").get_attribute("src") is None
    page.evaluate("a.setAttribute('theme', 'light')")
    expect(inside.locator("html")).to_have_attribute("data-theme", "light")

    advice = page.evaluate("a.suggest({rows: ['crane:GGGG-']})")
    assert (advice["suggestions"][0]["word"], advice["final"]) == ("crank", True)
    assert "yellow E" in page.evaluate(
        "a.suggest({rows: ['crane:GGGGY']}).catch(error => error.message)"
    )
    tall = page.locator("#a").bounding_box()["height"]
    inside.get_by_role("link", name="Cover").click()
    inside.get_by_text("Five words, 25 letters").click()
    inside.get_by_text("such sets").wait_for()
    page.wait_for_function(f"a.offsetHeight > {tall} + 50")
    content = inside.locator("body").bounding_box()["height"]
    page.wait_for_function(f"Math.abs(a.offsetHeight - {content}) <= 1")
    page.evaluate("a.setAttribute('height', 420)")
    assert page.locator("#a iframe").bounding_box()["height"] == 420
    page.evaluate("a.removeAttribute('height'); a.style.height = '1500px'")
    assert page.locator("#a iframe").bounding_box()["height"] == 1500

    stop_at_25 = """() => {
      const request = {options: {seconds: 600}, jobs: 2};
      const search = b.cover(request, e => e.letters === 25 && search.stop());
      return search.done;
    }"""
    done = page.evaluate(stop_at_25)
    assert (done["event"], done["best"]) == ("done", 25)


@pytest.mark.cold
def test_the_single_file_in_a_sandbox_and_its_messages(host, site):
    frame = (
        '<iframe sandbox="allow-scripts" width="400" height="700" '
        f'src="{site.url}offline.html#/solve?game=original&row=crane:GGGG-"></iframe>'
    )
    page = host(
        frame
        + "<iframe srcdoc='<script>heard = []; onmessage = e => heard.push(e.data)</script>'>"
        + "</iframe>"
    )
    assert suggestions(page.frames[1]) == ["crank"]
    page.frames[1].get_by_role("link", name="Cover").click()
    expect(page.frames[1].get_by_test_id("cover-start")).to_be_visible()
    page.frames[1].get_by_text("Five words, 25 letters").click()
    expect(page.frames[1].get_by_text("such sets, and no others")).to_be_visible()

    def ask(**message):
        return page.evaluate(ASK, [message, 0])

    *_, final, end = ask(type="suggest", id="1", request={"rows": ["salet:-Y---", "guans:GGGG-"]})
    assert (final["event"]["suggestions"][0]["word"], end["type"]) == ("guano", "end")
    refused = {
        "no game “own-a1”": {
            "type": "suggest",
            "request": {"choice": {"game": "own-a1", "length": 5}},
        },
        "no message type “import”": {"type": "import"},
        "“jobs” must be": {"type": "cover", "request": {"jobs": 0.5}},
        "no setting “code”": {"type": "cover", "request": {"code": "print(1)"}},
        "must be from 0": {"type": "suggest", "request": {"listed": -1}},
        "must be an object": {"type": "suggest", "request": "x"},
        "speaks version 1": {"type": "suggest", "wordsieve": 2},
    }
    for reason, message in refused.items():
        (reply,) = ask(id=reason, **message)
        assert reason in reply["message"]
    page.frames[2].evaluate("parent.frames[0].postMessage({wordsieve: 1, type: 'hello'}, '*')")
    ask(type="suggest", id="2", request={"rows": ["crane:GGGG-"]})
    assert page.frames[2].evaluate("heard") == []


def test_the_snippets_and_the_example_page(visit, host, site):
    page = visit()
    press(page, "More")
    press(page, "Embed")
    page.get_by_label("Rows to start with").fill("crane:GGGG- <b>")
    assert "<b>" not in page.locator("pre").text_content()
    page.get_by_label("Rows to start with").fill("crane:GGGG-")
    page.get_by_label("Compact").check()
    element = page.locator("pre").text_content()
    press(page, "Plain iframe")
    press(page, "Copy the snippet")
    other = host(element + page.evaluate("navigator.clipboard.readText()"))
    for number in (0, 1):
        frame = other.frame_locator(f"iframe >> nth={number}")
        expect(board(frame)).to_have_text(["CRANE", ""])
        expect(frame.get_by_role("link", name="Review")).to_be_hidden()
        expect(other.locator("iframe").nth(number)).to_have_css("height", "496px")
    other.close()

    page.goto(site.url + "example.html")
    page.get_by_role("button", name="Suggest").click()
    expect(page.locator("output")).to_contain_text("left; play")


def test_each_widget_keeps_its_own_game_and_leaves_the_hosts_history_alone(host, site):
    page = host(
        f"""<script src="{site.url}embed.js"></script><style>word-sieve {{ width: 48% }}</style>
        <div style="display: flex"><word-sieve id="a" game="original"></word-sieve>
        <word-sieve id="b" game="original"></word-sieve></div>"""
    )
    a, b = (page.frame_locator(f"#{name} iframe") for name in "ab")
    steps = page.evaluate("history.length")
    choose_game(a, "wordlebot")
    press(a, "A")
    press(b, "B")
    page.reload()
    expect(board(a)).to_have_text(["A"])
    expect(chip(a)).to_contain_text("WordleBot")
    expect(board(b)).to_have_text(["B"])

    page.evaluate("b.setAttribute('game', 'primel')")
    expect(chip(b)).to_contain_text("Primel")
    b.get_by_role("link", name="Review").click()
    page.evaluate("b.setAttribute('view', 'openers')")
    expect(b.get_by_text("Rank your opener")).to_be_visible()
    page.evaluate("b.setAttribute('view', 'cover')")
    expect(b.get_by_test_id("cover-start")).to_be_visible()
    page.evaluate("b.setAttribute('view', 'solve'); b.setAttribute('game', 'original')")
    expect(board(b)).to_have_text(["B"])
    assert page.evaluate("history.length") == steps


@pytest.mark.cold
def test_the_example_page_works_from_disk(visit):
    page = visit((DIST / "example.html").as_uri(), offline=True)
    press(page, "Suggest")
    expect(page.locator("output")).to_contain_text("left; play")


def test_an_element_takes_a_word_length(host, site):
    page = host(
        f"""<script src="{site.url}embed.js"></script>
        <word-sieve id="sieve" game="english" length="4"></word-sieve>"""
    )
    advice = page.evaluate("sieve.suggest({settings: {strategy: 'positional', effort: 2}})")
    assert len(advice["suggestions"][0]["word"]) == 4
    assert "“effort” has no effect" in advice["notes"][0]
    expect(chip(page.frame_locator("word-sieve iframe"))).to_contain_text("4 letters")


def test_a_host_reads_reviews_colours_and_hears_of_the_end(host, site):
    page = host(
        f"""<script src="{site.url}embed.js"></script><input autofocus>
        <word-sieve id="a" game="original" colours="green: rgb(255, 200, 255)"></word-sieve>
        <script>ends = []; a.addEventListener("finished", e => ends.push(e.detail))</script>"""
    )
    inside = page.frame_locator("#a iframe")
    inside.get_by_test_id("keyboard").get_by_role("button", name="C", exact=True).click()
    page.keyboard.type("rane1122334455\n")
    page.wait_for_function("() => ends.length")
    tile = inside.get_by_test_id("board-row").locator(".tile").first
    expect(tile).to_have_css("background-color", "rgb(255, 200, 255)")
    expect(tile).to_have_css("color", "rgb(0, 0, 0)")
    page.evaluate("a.removeAttribute('colours')")
    expect(tile).to_have_css("background-color", "rgb(18, 124, 91)")
    assert page.evaluate("ends") == [{"outcome": "won", "guesses": 1}]

    text = "Ann: Wordle 9 2/6*\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩"
    assert page.evaluate("text => a.read({file: new Blob([text])})", text)["mode"] == "hard"
    assert page.evaluate("text => a.chat({text})", text)["games"][0]["player"] == "Ann"
    assert page.evaluate("text => a.review({text, answer: 'moist'})", text)["event"] == "squares"
    reviewed = page.evaluate("a.review({text: 'salet moist'})")
    assert (reviewed["answer"], reviewed["final"]) == ("moist", True)
