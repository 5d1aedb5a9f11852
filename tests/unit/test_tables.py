"""Which columns are read as words and as frequencies."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pysolver import InputError, load_game
from pysolver.importers.word_lists.reader import read_lines
from pysolver.streams import finish
from pysolver.words.language import language_for
from tests.unit.test_own_lists import read

THREE = ["crane", "slate", "house"]
UNWEIGHTED = [
    "Word,Level\ncrane,basic\nslate,basic\nhouse,extra",
    "Word,Notes\ncrane,a bird\nslate,\nhouse,home",
    "Words,Level\ncrane,basic\nslate,basic\nhouse,extra",
    "Vocab,Topic\ncrane,birds\nslate,rocks\nhouse,homes",
    "crane,basic\nslate,basic\nhouse,basic",
    "guesses,answers\naahed,crane\naalii,slate\naargh,house",
    "crane - a kind of thing, large\nslate - a kind of stone, grey\nhouse - a place, warm",
    "Today, March 1 - CRANE\nToday, March 2 - SLATE\nToday, March 3 - HOUSE",
    "word,priority,account_id\ncrane,1,40\nslate,2,7\nhouse,3,19",
    "crane,20260701\nslate,20260915\nhouse,20250103",
    'const W = "crane slate house".split(" ");',
    "INSERT INTO w VALUES ('crane'),('slate'),('house');",
    "My list\n***\ncrane\nslate\n***\nhouse",
    "Level,Word\nbasic,crane\nbasic,slate\nextra,house",
    "crane\ta tall bird, or a machine\nslate\ta stone\nhouse\ta home",
    "crane: a tall bird\nslate: a grey stone\nhouse: a home",
    "crane - a tall bird\nslate - a grey stone\nhouse - a home",
    "crane a tall bird\nslate a grey kind of stone\nhouse a place to live",
    "crane,bird\nslate,stone\nhouse,home",
    "English,Spanish\ncrane,grulla\nslate,pizarra\nhouse,casa",
    "id,word\n17,crane\n4,slate\n230,house",
    "word,length,year\ncrane,5,2021\nslate,5,2022\nhouse,5,2024",
    "word,letter count\ncrane,5\nslate,5\nhouse,5",
    "crane,1843\nslate,1844\nhouse,1845",
    "Wort;Datum\ncrane;19.06.2021\nslate;20.06.2021\nhouse;21.06.2021",
    "crane;19.06.2021\nslate;20.06.2021\nhouse;21.06.2021",
    "date,number,word\n2021-06-19,0,crane\n2021-06-20,1,slate\n2024-06-20,1097,house",
    '{"1843": "CRANE", "1": "SLATE", "77": "HOUSE"}',
    '{"2026-07-06": "crane", "2026-07-07": "slate", "2026-07-08": "house"}',
    '{"crane": "a bird", "slate": "a stone", "house": "a home"}',
    "Date,Wordle #,Answer\n7/6/2026,1843,CRANE\n7/5/2026,1842,SLATE\n7/4/2026,1841,HOUSE",
    "Date\tWordle #\tAnswer\nJuly 6\t1843\tCRANE\nJuly 5\t1842\tSLATE\nJuly 4\t1841\tHOUSE",
    "2026-07-06 1843 CRANE\n2026-07-05 1842 SLATE\n2021-06-20 1 HOUSE",
    "#1843 CRANE\n#1842 SLATE\n#12 HOUSE",
    "MARCH 3 CRANE\nMARCH 2 SLATE\nMARCH 1 HOUSE",
    "APRIL 2026\nApril 1, 2026: CRANE\nMARCH\nMarch 31, 2026: SLATE\nMarch 30, 2026: HOUSE",
    "Wordle #1718 (Tuesday, March 3): CRANE\nWordle #1717 (Monday, March 2): SLATE\n"
    "Wordle #1716 (Sunday, March 1): HOUSE",
    "3 March 2026, #1718 CRANE\n2 March 2026, #1717 SLATE\n1 March 2026, #1716 HOUSE",
    "March 3 CRANE, March 4 SLATE, March 5 HOUSE",
    "1. CRANE, 2. SLATE, 3. HOUSE",
    "Favourites\n\ncrane\nslate\nhouse",
    'public class Words {\n  static final String[] ALL = {"crane", "slate", "house"};\n'
    '  void main() { print("Hello"); }\n}',
    "class Game:\n    words = ['crane', 'slate', 'house']\n    turns = 6\n",
    "export default [{word: 'crane', id: 3}, {word: 'slate', id: 9}, {word: 'house', id: 4}];",
    'const words = new Set(["crane", "slate", "house"]);',
    '"crane"\n"slate"\n"house"',
    "[crane, slate, house]",
]


@pytest.mark.parametrize("text", UNWEIGHTED)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_one_column_of_words_and_no_frequencies(text, encoding):
    own = read(text.replace("\n", "\r\n").encode(encoding))
    assert own.lengths == {5: dict.fromkeys(THREE, 1)}
    assert not own.has_frequencies


@pytest.mark.parametrize(
    "text",
    [
        "crane slate house about\nother which their cat\nthere world would dogs",
        "A: about, crane, house\nB: other, slate, their\nC: there, which, world\nD: would",
    ],
)
def test_a_wrapped_list_is_no_table(text):
    assert len(read(text).of_length(5)) == 10


def test_frequencies_that_start_far_down():
    assert read("crane\n" * 30 + "slate 5\n***\nhouse 9\n" * 40).of_length(5)["house"] == 9


def test_the_columns_are_named():
    assert read("Word,Level\ncigar,basic").notes == [
        "The words are from column 1 (“Word”).",
        "No column is read as frequencies.",
        "Taken as headings: “Word Level”.",
    ]
    assert read("crane 30\nslate 7").notes == [
        "The words are from column 1 (“crane, slate”).",
        "Column 2 (“30, 7”) is read as frequencies.",
    ]


def test_a_rank_means_likelier_first():
    own = read("word,rank\nzesty,900\nabout,1\ncrane,30")
    assert own.of_length(5) == {"about": 1, "crane": 1 / 30, "zesty": 1 / 900}
    assert "read as ranks" in own.notes[1]


@pytest.mark.parametrize(
    "text", ['Word,Count\nabout,"12,734"\ncrane,701', "Wort;Anzahl\nabout;12.734\ncrane;701"]
)
def test_thousands(text):
    assert read(text).of_length(5) == {"about": 12734, "crane": 701}


def test_a_month_with_a_frequency_is_no_date():
    assert read("march 3\nslate 50\ncrane 9").of_length(5) == {"march": 3, "slate": 50, "crane": 9}


def test_the_user_can_choose_other_columns():
    text = "Spanish,English,Uses in class,count\nperro,hound,4,1\ngatos,cats,8,3"
    assert read(text, column="english").lengths == {5: {"hound": 1}, 4: {"cats": 3}}
    assert read(text, weight_column="3").of_length(5) == {"perro": 4, "gatos": 8}
    assert read(text, weight_column="none").of_length(5) == {"perro": 1, "gatos": 1}
    assert len(read("dog,hound\nkitten,cat", column="all").lengths) == 3


def test_two_lists_in_one_file_each_get_their_use(tmp_path):
    path = tmp_path / "words.js"
    path.write_text("const ANSWERS = ['crane', 'slate'];\nconst VALID = ['aahed', 'zymic'];")
    with pytest.raises(InputError, match=r"several lists.*1 \(“ANSWERS”\), 2 \(“VALID”\)"):
        load_game(words=path)
    for more in ({"guesses_column": "valid"}, {"guesses": path}):
        game = load_game(words=path, column="answers", **more)
        assert (game.words("answers"), len(game.words())) == (["crane", "slate"], 4)


def test_a_row_without_its_word_is_counted():
    own = read("word,count\ncrane,3\n,9\nslate,")
    assert own.of_length(5) == {"crane": 3, "slate": 3}
    assert own.notes[-1] == "Skipped 1 entry that cannot be played: “9”."


def test_numbers_as_words():
    text = "1,10007,30\n2,10009,7\n3,10037,12"
    assert read(text, "digits").of_length(5) == {"10007": 30, "10009": 7, "10037": 12}
    assert list(read("prime\n10007 10009\n10037 10039", "digits").of_length(5))[-1] == "10039"
    assert list(read("48-32=16\n10+20=30", "sums").of_length(8)) == ["48-32=16", "10+20=30"]


@pytest.mark.parametrize(
    ("content", "picks", "message"),
    [
        ("word,count\n", {}, "nothing under its heading"),
        ("id,count\n1,20\n2,30", {}, "No column holds playable words"),
        ("dog,hound\nkitten,cat\nbird,fowl", {}, "several columns of words"),
        ("word,count\nabout,12,734\ncrane,701", {}, "more cells than the heading"),
        ("word,frequency\nabout,1.2M\ncrane,9K", {}, "“1.2M”, not a number"),
        ("word,count\ncrane,3", {"column": "lemma"}, r"no column “lemma”.*1 \(“word”\)"),
        ("word,day\ncrane,19.06.2021", {"weight_column": "2"}, "“19.06.2021”, not a number"),
        ("[" * 5000, {}, "cut off"),
        ('{"a":' * 80 + '["crane"]' + "}" * 80, {}, "nested too deeply"),
    ],
)
def test_questions_and_refusals(content, picks, message):
    with pytest.raises(InputError, match=message):
        read(content, **picks)


LAYOUTS = {
    "csv": lambda rows: "\n".join(",".join(row) for row in rows),
    "quoted": lambda rows: "\n".join(";".join(f'"{cell}"' for cell in row) for row in rows),
    "tabs": lambda rows: "My list\n\n" + "\n".join("\t".join(row) for row in rows),
    "Markdown": lambda rows: "\n".join(f"| {' | '.join(row)} |" for row in rows),
    "records": lambda rows: json.dumps([dict(zip(rows[0], row, strict=True)) for row in rows[1:]]),
    "arrays": lambda rows: f"rows = {rows!r}",
}


@given(
    st.dictionaries(st.text("bcdéñ", min_size=5, max_size=5), st.integers(1, 10**6), min_size=1),
    st.permutations(["word", "count", "id", "date", "level"]),
    st.sampled_from(sorted(LAYOUTS)),
)
def test_any_order_of_columns_in_any_layout(counts, headings, layout):
    records = [
        {
            "word": word,
            "count": str(count),
            "id": str(n * 7),
            "date": "2026-03-01",
            "level": "basic",
        }
        for n, (word, count) in enumerate(counts.items())
    ]
    rows = [headings, *([record[name] for name in headings] for record in records)]
    assert read(LAYOUTS[layout](rows)).lengths == {5: counts}


def test_the_columns_of_games_with_several_boards_are_named():
    text = "Day,Left,Right\n1,moist,hoist\n2,cigar,humid"
    lines, notes = finish(read_lines(text, language_for("en"), 2))
    assert lines == [["moist", "hoist"], ["cigar", "humid"]]
    assert notes[0] == "The words are from columns 2 (“Left”), 3 (“Right”)."


@pytest.mark.parametrize(
    "text",
    [
        "Weekly report,\n,\nleft,right\nmoist,hoist\ncigar,humid\ncrane,slate",
        "left,right,Remarks\nmoist,hoist,checked\ncigar,humid,checked\ncrane,slate,checked",
    ],
)
def test_titles_and_remarks_are_no_targets(text):
    lines, _ = finish(read_lines(text, language_for("en"), 2))
    assert lines == [["moist", "hoist"], ["cigar", "humid"], ["crane", "slate"]]
