import { readFileSync } from "node:fs";
import { failing, gameOf, newBrowser, newTab, settle, won } from "./tabs";

const SITE = "wordsieve:/";
const FIGURES = { outcome: "won", skill: 80, luck: 50, solver: 3, habits: {} };
/** A game as the second release's diary had it. */
const earlier = (answer, more = {}) => ({
  date: "2026-03-01",
  source: "mine",
  choice: { game: "nyt" },
  rows: ["crane:-----", `${answer}:GGGGG`],
  answer,
  figures: FIGURES,
  id: answer,
  ...more,
});
const textOf = (value) => JSON.stringify({ version: 1, value });
const store = (name, text) => localStorage.setItem(`${SITE}:${name}`, text);
const answers = (tab) => tab.games().map((game) => game.split(" ").at(-1));
const fileOf = (content) => new Blob([JSON.stringify(content)]);
const earlierFile = (...value) =>
  fileOf({
    format: "wordsieve-backup",
    version: 1,
    documents: { diary: { version: 1, value } },
    lists: [],
  });

const IMPOSSIBLE_RULES = [
  ...[0, -1, 5.5].map((max_guesses) => ({ choice: { game: "nyt", max_guesses } })),
  ...[0, 100].map((boards) => ({ choice: { game: "nyt", boards } })),
];
const ODD = [
  ...IMPOSSIBLE_RULES,
  { date: "0026-03-02" },
  { date: "2999-03-02" },
  { figures: { ...FIGURES, skill: 9400 } },
];
const DAMAGED = [
  { date: "20260-03-02" },
  { choice: null },
  { rows: ["cr#ne:--Q"] },
  { rows: ["cr#ne:-----"] },
  { rows: 3 },
];

beforeEach(() => newBrowser());

describe("an earlier release's diary", () => {
  test.each(ODD)("opens whole with %j, and its export imports", async (fault) => {
    store("diary:corrupt", textOf([earlier("moist"), earlier("humid", fault)]));
    const tab = await newTab();
    expect(answers(tab)).toEqual(["humid", "moist"]);
    expect(tab.figures.figures.value.get("moist").skill).toBe(80);
    expect(tab.figures.figures.value.get("humid")?.skill).not.toBe(9400);
    const exported = new Blob([await tab.file.backUp()]);
    newBrowser();
    expect(await (await newTab()).file.restore(exported)).toMatchObject({ games: 2, heldBack: 0 });
  });

  test.each(DAMAGED)("holds back only a game with %j, stored or imported", async (fault) => {
    const games = [earlier("moist"), earlier("humid", fault), null, earlier("hoist")];
    store("diary", textOf(games));
    await newTab();
    const tab = await newTab();
    expect([answers(tab), tab.records.damaged.value.length]).toEqual([["hoist", "moist"], 2]);
    newBrowser();
    expect(await (await newTab()).file.restore(earlierFile(...games))).toMatchObject({
      games: 2,
      heldBack: 2,
    });
  });

  test("is joined with those that were set aside, and a game that is then deleted stays so", async () => {
    store("diary", textOf([earlier("moist")]));
    store("diary:corrupt", textOf([earlier("moist", { id: "again" }), earlier("hoist")]));
    const tab = await newTab();
    expect(answers(tab)).toEqual(["hoist", "moist"]);
    await tab.records.remove(["hoist"]);
    expect(answers(await newTab())).toEqual(["moist"]);
  });

  test("gives up its whole games if it is cut off", async () => {
    store("diary", textOf([earlier("moist"), earlier("humid"), earlier("hoist")]).slice(0, -40));
    const tab = await newTab();
    expect([answers(tab), tab.records.damaged.value.length]).toEqual([["humid", "moist"], 1]);
  });

  test("is shown, and left as it is, while it cannot be stored anew", async () => {
    const text = textOf([earlier("moist")]);
    store("diary", text);
    failing.database = true;
    expect([answers(await newTab()), localStorage.getItem(`${SITE}:diary`)]).toEqual([
      ["moist"],
      text,
    ]);
    failing.database = false;
    expect([answers(await newTab()), localStorage.getItem(`${SITE}:diary`)]).toEqual([
      ["moist"],
      null,
    ]);
  });

  test("has a game of another kind that began with the same word", async () => {
    const play = (game, row) => ({
      choice: { game },
      rows: gameOf("", [row]).rows,
      reject: [],
      opening: [],
    });
    const left = [play("dordle", "crane:-----,Y----")];
    store("game", textOf({ play: play("nyt", "crane:-----"), undo: [], left }));
    expect((await newTab()).games()).toEqual(["crane", "crane"]);
  });

  test("has Solve's game once, which a new day takes off the board", async () => {
    const rows = won("", "moist").rows;
    const play = { choice: { game: "nyt", date: "2026-03-01" }, rows, reject: [], opening: [] };
    const left = [{ ...play, choice: { game: "original" }, rows: rows.slice(0, 1) }];
    store("game", textOf({ play, undo: [], left }));
    store("diary", textOf([earlier("moist")]));
    const tab = await newTab();
    expect([tab.games(), tab.solve.facts.value.rows]).toEqual([["crane moist"], []]);
  });
});

test.each(["1835a0f", "b4c3a15"])(
  "all that %s stored is brought up to date once",
  async (release) => {
    const { documents } = JSON.parse(
      readFileSync(`tests/release/recorded/${release}/stored.json`, "utf8"),
    );
    newBrowser("2025-10-09");
    for (const [key, text] of Object.entries(documents))
      localStorage.setItem(key.replace("/games/wordsieve/", "/"), text);
    const tab = await newTab();
    expect([tab.said(), tab.solve.facts.value.rows.length > 0]).toEqual(["", true]);
    await settle();
    expect((await newTab()).games()).toEqual(tab.games());
  },
);

describe("the export", () => {
  async function exported() {
    const there = await newTab();
    await there.diary.keep(won("2026-03-01", "moist"));
    there.past.imported.change(() => ({ "2026-01-01": "fable" }));
    there.preferences.prefer("seen", () => ["skort"]);
    const text = await there.file.backUp();
    await settle();
    newBrowser();
    const tab = await newTab();
    await tab.diary.keep(won("2026-03-02", "humid"));
    tab.preferences.prefer("seen", () => ["chump"]);
    return { tab, text };
  }

  test("adds to what is here, once; and is undone without the games that were added since", async () => {
    const { tab, text } = await exported();
    const { undo } = await tab.file.restore(new Blob([text]));
    await tab.file.restore(new Blob([text]));
    expect(answers(tab)).toEqual(["humid", "moist"]);
    expect(tab.preferences.preferences.value.seen).toEqual(["chump", "skort"]);
    expect(tab.past.imported.value).toEqual({ "2026-01-01": "fable" });
    await tab.diary.keep(won("2026-03-03", "joist"));
    await undo();
    expect([answers(await newTab()), tab.past.imported.value]).toEqual([["humid", "joist"], {}]);
  });

  test("brings a game that was played on, and corrected, elsewhere up to date", async () => {
    const tab = await newTab();
    tab.solve.editor.setDraft("cr");
    const early = new Blob([await tab.file.backUp()]);
    tab.play("crank");
    const middle = new Blob([await tab.file.backUp()]);
    tab.wait(1);
    tab.solve.editor.deleteRow(0);
    tab.play("crane");
    tab.play("moist", "GGGGG");
    const late = new Blob([await tab.file.backUp()]);
    await settle();
    newBrowser();
    const other = await newTab();
    for (const file of [early, middle, late, middle, early]) await other.file.restore(file);
    expect(other.games()).toEqual(["crane moist"]);
  });

  test("restores games that are alike, and leaves a game in play on its board", async () => {
    const there = await newTab();
    there.play("slate");
    for (const _ of "12")
      await there.records.save(won("2026-03-01", "moist", { kind: "practice" }));
    const file = new Blob([await there.file.backUp()]);
    await settle();
    newBrowser("2026-03-12");
    const tab = await newTab();
    tab.play("bulky");
    await tab.file.restore(file);
    expect([answers(tab), tab.solve.facts.value.rows]).toEqual([
      ["bulky", "moist", "moist", "slate"],
      ["bulky:-----"],
    ]);
  });

  test.each(["local", "database"])("changes nothing if a write fails: %s", async (part) => {
    const { tab, text } = await exported();
    failing[part] = true;
    await expect(tab.file.restore(new Blob([text]))).rejects.toThrow("Nothing was changed");
    expect([answers(tab), answers(await newTab()), tab.past.imported.value]).toEqual([
      ["humid"],
      ["humid"],
      {},
    ]);
  });

  test.each([
    [(text) => text.slice(0, -30), "cut off"],
    [(text) => text.replace('"version":2', '"version":3'), "newer Wordsieve"],
    [(text) => text.replace('"past":{"version":2', '"past":{"version":3'), "newer Wordsieve"],
    [(text) => text.replace('"version":1,"record"', '"version":2,"record"'), "newer Wordsieve"],
    [(text) => text.replace('"games"', '"gone"'), "a part of it is missing"],
    [(text) => text.replace('"lists":[]', '"lists":[null]'), "word list cannot be read"],
    [() => "[]", "not a file that"],
  ])("is refused whole if it is damaged or newer: %#", async (damage, message) => {
    const { tab, text } = await exported();
    const before = { ...localStorage };
    await expect(tab.file.restore(new Blob([damage(text)]))).rejects.toThrow(message);
    expect([{ ...localStorage }, answers(tab)]).toEqual([before, ["humid"]]);
  });
});
