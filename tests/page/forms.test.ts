import * as cover from "../../web/page/cover/links";
import { newSearch, take } from "../../web/page/cover/search";
import { switchGame } from "../../web/page/games/switching";
import * as lab from "../../web/page/lab/links";
import * as review from "../../web/page/review/form";

const NYT = { game: "nyt", history: true, seen: ["chump"] };
const asParams = (link) => new URLSearchParams(link);

test("a game comes back with the rules that it was left with, and the mode goes along", () => {
  const spanish = { game: "es", length: 6, letter_rules: "ñ=n", mode: "hard" };
  const quordle = switchGame(spanish, "quordle");
  expect(quordle).toEqual({ game: "quordle" });
  expect(switchGame(quordle, "es")).toEqual(spanish);
  expect(switchGame(spanish, "fr")).toEqual({ game: "fr", mode: "hard" });
});

describe("a search's link", () => {
  function replayed(options, latest, sets) {
    const search = { ...newSearch({ choice: NYT, options, workers: 4 }), latest, sets };
    return cover.readLink(asParams(cover.searchLink(search)));
  }

  test("has its seed and trials in place of its time", () => {
    expect(replayed({ size: 2, seconds: 3 }, { seed: 0, trials: 800 }, [])).toEqual({
      linked: { choice: NYT, options: { size: 2, seed: 0, trials: 800 } },
      starts: true,
    });
  });

  test("stops an exact search where the sender's was cut short", () => {
    const done = { event: "done", seed: null, complete: false, capped: false };
    const { options } = replayed({ method: "exact", seconds: 1 }, done, [{}, {}]).linked;
    expect(options).toEqual({ size: 5, method: "exact", limit: 2 });
  });
});

test("a search keeps its best sets in order, however they arrive", () => {
  const found = Array.from({ length: 200 }, (_, n) => ({
    event: "found",
    score: (n * 7) % 5,
    words: [["a"], [`w${(n * 37) % 200}`]],
    seconds: n,
  }));
  const search = newSearch({ choice: NYT, options: { limit: 70 } });
  for (let start = 0; start < found.length; start += 23)
    take(search, found.slice(start, start + 23));
  const byWord = (a, b) => (a.words[1][0] < b.words[1][0] ? -1 : 1);
  expect(search.sets).toEqual(found.sort((a, b) => b.score - a.score || byWord(a, b)).slice(0, 70));
});

test("the Lab's link reads back as it was written", () => {
  const asked = {
    choice: { game: "nyt", mode: "hard", history: false, seen: [] },
    contenders: [
      { strategy: "entropy", openers: ["soare", "clint"] },
      { strategy: "optimal", openers: [] },
    ],
    sample: 20,
    seed: 0,
  };
  expect(lab.readLink(asParams(lab.trialLink(asked)))).toEqual({ linked: asked, starts: true });
});

test("a review's link hides the past answers with the words", () => {
  const game = { choice: NYT, text: "größe:-----\nchump:GGGGG", answer: "" };
  const params = asParams(review.hiddenLink(game));
  expect(String(params)).not.toContain("chump");
  expect([params.get("v"), review.readLink(params)]).toEqual(["2", game]);
});

describe("Review's answer", () => {
  const reviewed = {
    choice: NYT,
    text: "adieu story crown",
    answer: "frown",
    answered: "adieu story crown",
  };

  test.each(["", "adieu moist", "s"])("goes when the guesses become “%s”", (text) =>
    expect(review.withText(reviewed, text).answer).toBe(""),
  );

  test.each(["adieu storm crown", "adieu story crown brown"])("stays for “%s”", (text) =>
    expect(review.withText(reviewed, text).answer).toBe("frown"),
  );

  test("stays if it was typed before the guesses", () => {
    const typing = review.withText({ text: "", answer: "frown", answered: "" }, "a");
    expect(review.withText(typing, "ad").answer).toBe("frown");
  });
});

describe("Review's board", () => {
  const textOf = (rows, more = {}) =>
    review.gameOf({
      choice: { game: "nyt" },
      answer: "",
      rows: rows.map(([guess, marks]) => ({ guess, marks: [marks], done: true })),
      ...more,
    }).text;
  const [grey, yellow, won] = [
    ["mound", "-----"],
    ["story", "Y----"],
    ["crass", "GGGGG"],
  ];

  test("leaves grey rows for Python to colour, where it can", () => {
    expect(textOf([grey])).toBe("mound:");
    expect(textOf([grey, won])).toBe("mound:\ncrass:GGGGG");
    expect(textOf([grey, yellow], { answer: "crass" })).toBe("mound:\nstory:Y----");
  });

  test("takes grey as grey in an unfinished game, or one that came with its colours", () => {
    expect(textOf([grey, yellow])).toBe("mound:-----\nstory:Y----");
    expect(textOf([grey], { coloured: true })).toBe("mound:-----");
  });
});
