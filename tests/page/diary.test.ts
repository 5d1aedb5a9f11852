import { backUp, restore } from "../../web/page/backup/file";
import { dateOf } from "../../web/page/diary/dating";
import { finished, stretchesOf, totalsOf } from "../../web/page/diary/totals";
import { withPast } from "../../web/page/games/choice";
import { diary, keep } from "../../web/page/state/diary";
import { notices } from "../../web/page/state/notices";
import { imported, published } from "../../web/page/state/past";
import { prefer, preferences } from "../../web/page/state/preferences";
import { followStorage, SITE } from "../../web/page/state/storage";
import { today } from "../../web/page/state/today";
import { isDate, toRuns } from "../../web/page/text/dates";

const FIGURES = { outcome: "won", skill: 80, luck: 50, solver: 3, habits: {} };
const game = (date, answer, more = {}) => ({
  date,
  source: "mine",
  choice: { game: "nyt" },
  rows: ["crane:-----", `${answer}:GGGGG`],
  answer,
  ...more,
});

beforeEach(() => {
  localStorage.clear();
  followStorage();
  notices.value = [];
  published.value = {};
  today.value = "2026-03-10";
});

afterEach(() => vi.unstubAllGlobals());

test("dates", () => {
  expect(["2024-02-29", "2025-02-29", "2025-1-01", "30.09.2025"].filter(isDate)).toHaveLength(1);
  const answers = { "2026-03-30": "humph", "2026-03-28": "cigar", "2026-03-29": "rebut" };
  expect(toRuns({ ...answers, "2026-04-01": "awake" })).toBe(
    "2026-03-28.cigar.rebut.humph_2026-04-01.awake",
  );
});

describe("a game is kept once", () => {
  test("when it is reviewed again, and keeps its figures", () => {
    keep(game("2026-03-01", "moist", { figures: FIGURES }));
    keep(game("2026-03-01", "moist"));
    expect(diary.value).toMatchObject([{ figures: FIGURES }]);
  });

  test("when it is played on, corrected or dated anew", () => {
    keep(game("2026-03-01", "", { rows: ["crane:-----"] }));
    keep(game("2026-03-01", "moist", { figures: FIGURES }));
    const rows = ["crank:-----", "moist:GGGGG"];
    keep(game("2026-03-01", "moist", { rows }), diary.value[0].id);
    keep(game("2026-03-02", "moist", { rows }));
    expect(diary.value).toMatchObject([{ rows, date: "2026-03-02" }]);
    expect(diary.value[0].figures).toBeUndefined();
  });

  test("when its answer is written in another order", () => {
    const won = { choice: { game: "nerdle" }, rows: ["20+10=30:GGGGGGGG"] };
    keep(game("2026-03-01", "20+10=30", won));
    keep(game("2026-03-01", "10+20=30", won));
    expect(diary.value).toHaveLength(1);
  });

  test("but other guesses, another answer or another player make another game", () => {
    keep(game("2026-03-01", "moist"));
    keep(game("2026-03-01", "moist", { rows: ["moist:GGGGG"] }));
    keep(game("2026-03-01", "moist", { source: "friend" }));
    keep(game("2026-03-01", "humid", { rows: ["crane:-----"] }));
    keep(game("2026-03-01", "hoist", { rows: ["crane:-----"] }));
    expect(diary.value).toHaveLength(5);
  });
});

describe("no game is lost", () => {
  const KEY = `${SITE}:diary`;
  const IMPOSSIBLE = [
    ...[0, -1, 5.5].map((max_guesses) => ({ choice: { game: "nyt", max_guesses } })),
    ...[0, 100].map((boards) => ({ choice: { game: "nyt", boards } })),
    { date: "20260-03-02" },
  ];
  const withId = (answer, more) => ({ id: answer, ...game("2026-03-01", answer, more) });
  const textOf = (...value) => JSON.stringify({ version: 1, value });
  const answers = (games = diary.value) => games.map(({ answer }) => answer);
  const savedAnswers = () => answers(JSON.parse(localStorage.getItem(KEY)).value);
  function find(key, text) {
    localStorage.setItem(key, text);
    diary.key = ""; // as at a reload
    followStorage();
  }
  function fillStorage() {
    const real = localStorage;
    vi.stubGlobal("localStorage", {
      getItem: (key) => real.getItem(key),
      setItem() {
        throw new DOMException("", "QuotaExceededError");
      },
    });
  }

  test.each(IMPOSSIBLE)("to an impossible one, which is refused: %j", (fault) => {
    keep(game("2026-03-01", "moist"));
    expect(keep(game("2026-03-02", "humid", fault))).toBe(false);
    expect(keep(game("2026-03-01", "moist", fault))).toBe(false);
    expect([answers(), savedAnswers()]).toEqual([["moist"], ["moist"]]);
    expect(notices.value).toMatchObject([{ text: expect.stringContaining("is not kept") }]);
  });

  test.each([...IMPOSSIBLE, { choice: null }, { figures: {} }])("to a stored one: %j", (fault) => {
    const text = textOf(withId("moist"), withId("humid", fault), null, withId("hoist"));
    find(KEY, text);
    expect([answers(), savedAnswers()]).toEqual(Array(2).fill(["moist", "hoist"]));
    expect(localStorage.getItem(`${KEY}:corrupt`)).toBe(text);
  });

  test("to a second damage", () => {
    const first = textOf(withId("moist"), withId("humid", IMPOSSIBLE[0]));
    const second = textOf(withId("hoist"), withId("joist", IMPOSSIBLE[1]));
    localStorage.setItem(`${KEY}:corrupt`, first);
    find(KEY, second);
    expect(savedAnswers().sort()).toEqual(["hoist", "moist"]);
    expect(["", 2].map((n) => localStorage.getItem(`${KEY}:corrupt${n}`))).toEqual([first, second]);
  });

  test("in a diary that was set aside, and one that is then deleted stays so", () => {
    keep(game("2026-03-02", "hoist"));
    const text = textOf(withId("moist"), withId("humid", IMPOSSIBLE[0]), ...diary.value);
    find(`${KEY}:corrupt`, text);
    expect(savedAnswers()).toEqual(["moist", "hoist"]);
    diary.change((games) => games.slice(1));
    find(`${KEY}:corrupt`, text);
    expect(answers()).toEqual(["hoist"]);
  });

  test.each([KEY, `${KEY}:corrupt`])("when there is no room to mend %s", (key) => {
    const text = textOf(withId("moist"), withId("humid", IMPOSSIBLE[0]));
    localStorage.setItem(key, text);
    fillStorage();
    diary.key = "";
    expect(keep(game("2026-03-02", "hoist"))).toBe(false);
    expect([answers(), localStorage.getItem(key)]).toEqual([["moist"], text]);
    vi.unstubAllGlobals();
    find(key, text);
    expect(savedAnswers()).toEqual(["moist"]);
  });

  test("unnoticed, when storage is full", () => {
    keep(game("2026-03-01", "moist"));
    fillStorage();
    expect(keep(game("2026-03-02", "humid"))).toBe(false);
    expect(answers()).toEqual(["moist"]);
    expect(notices.value.at(-1).text).toContain("is not kept");
  });

  test("in an export that has an impossible one", async () => {
    const value = [withId("moist"), withId("humid", IMPOSSIBLE[0])];
    const file = { ...JSON.parse(await backUp()), documents: { diary: { version: 1, value } } };
    const { isWhole } = await restore(new Blob([JSON.stringify(file)]));
    expect([isWhole, savedAnswers()]).toEqual([false, ["moist"]]);
  });

  test("nor a past answer, to a bad one", () => {
    const value = { "2026-01-01": "fable", "20260-01-02": "cable" };
    find(`${SITE}:past`, JSON.stringify({ version: 1, value }));
    expect(imported.value).toEqual({ "2026-01-01": "fable" });
  });
});

test("only the player's own earlier games of Wordle count as past answers", () => {
  keep(game("2026-03-07", "moist"));
  keep(game("2026-03-08", "hoist", { source: "friend" }));
  keep(game("2026-03-08", "joist", { source: "practice" }));
  keep(game("2026-03-08", "foist", { choice: { game: "original" } }));
  keep(game("2026-03-10", "humid"));
  keep(game("2026-03-09", "fable"));
  keep(game("2026-03-09", "cable")); // one of these is misdated
  expect(withPast({ game: "nyt" })).toMatchObject({ date: "2026-03-10", past: "2026-03-07.moist" });
  expect(withPast({ game: "nyt", date: "2026-03-07" }).past).toBe("");
  published.value = { "2026-03-07": "moist" };
  expect(withPast({ game: "nyt" }).past).toBe("");
});

test("the totals", () => {
  const lost = { outcome: "lost", skill: 20, luck: 10, solver: 4, habits: { gambling: 0.9 } };
  keep(game("2026-03-03", "moist", { figures: { ...FIGURES, habits: { opener: 0.2 } } }));
  keep(game("2026-03-02", "humid", { figures: { ...FIGURES, habits: { opener: 0.2 } } }));
  keep(game("2026-03-01", "hoist", { figures: lost, rows: Array(6).fill("crane:-----") }));
  keep(game("2026-03-04", "joist", { figures: { ...FIGURES, outcome: "unfinished" } }));
  const games = finished(diary.value);
  expect(totalsOf(games)).toMatchObject({
    won: 2,
    lost: 1,
    guesses: 2,
    skill: 60,
    duel: { player: 11 / 3, solver: 10 / 3, quicker: 2, level: 0, slower: 1 },
    costliest: { habit: "gambling", cost: 0.3 },
  });
  expect(stretchesOf(games).map(({ skill }) => skill)).toEqual([20, 80, 80]);
  const many = stretchesOf(Array(2000).fill(games[0]));
  expect([many.length, many.reduce((sum, { games }) => sum + games, 0)]).toEqual([60, 2000]);
});

test("a screenshot's date", () => {
  published.value = { "2021-07-01": "moist", "2026-03-02": "humid" };
  const lastModified = new Date("2026-03-05T12:00").getTime();
  const dated = (name, answer) => dateOf({ name, lastModified }, answer).date;
  expect(dated("IMG_1.png", "humid")).toBe("2026-03-02");
  expect(dated("Screenshot_20260309-0801.png", "moist")).toBe("2026-03-09");
  expect(dated("Screenshot 2026-03-02.png", "moist")).toBe("2021-07-01");
  expect(dated("Screenshot 2031-03-02.png", "hoist")).toBe("2026-03-05");
});

describe("the export", () => {
  async function exported() {
    keep(game("2026-03-01", "moist", { figures: FIGURES }));
    imported.change(() => ({ "2026-01-01": "fable" }));
    prefer("seen", () => ["skort"]);
    const text = await backUp();
    localStorage.clear();
    followStorage();
    keep(game("2026-03-02", "humid"));
    prefer("seen", () => ["chump"]);
    return text;
  }

  test("adds to what is here, once, and can be undone", async () => {
    const file = new Blob([await exported()]);
    const before = { ...localStorage };
    const { undo } = await restore(file);
    await restore(file);
    expect(diary.value.map(({ answer }) => answer)).toEqual(["humid", "moist"]);
    expect(preferences.value.seen).toEqual(["chump", "skort"]);
    expect(imported.value).toEqual({ "2026-01-01": "fable" });
    undo();
    expect({ ...localStorage }).toMatchObject(before);
    expect(imported.value).toEqual({});
  });

  test("is undone without the games that were added since", async () => {
    const { undo } = await restore(new Blob([await exported()]));
    keep(game("2026-03-03", "joist"));
    undo();
    expect(diary.value.map(({ answer }) => answer)).toEqual(["humid", "joist"]);
  });

  test.each([
    [(text) => text.replace("2026-03-01", "2999-03-01"), "still to come"],
    [(text) => text.replace('"nyt"', '"nyt","max_guesses":1e10'), "“diary” data cannot be read"],
    [(text) => text.slice(0, -30), "cut off"],
    [(text) => text.replace('"version":1', '"version":2'), "newer Wordsieve"],
    [(text) => text.replace('"diary":{"version":2', '"diary":{"version":3'), "newer Wordsieve"],
    [(text) => text.replace('"past"', '"future"'), "newer Wordsieve"],
    [(text) => text.replace("2026-03-01", "2026-13-01"), "“diary” data cannot be read"],
    [(text) => text.replace('"skill":80', '"skill":"80"'), "“diary” data cannot be read"],
    [(text) => text.replace('"lists":[]', '"lists":[null]'), "word list cannot be read"],
    [() => "[]", "not a file that"],
  ])("is refused whole if it is damaged or newer: %#", async (damage, message) => {
    const file = new Blob([damage(await exported())]);
    const before = { ...localStorage };
    await expect(restore(file)).rejects.toThrow(message);
    expect({ ...localStorage }).toEqual(before);
  });
});
