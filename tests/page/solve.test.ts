import { failing, newBrowser, newTab, settle, won } from "./tabs";

let tab = null;
let solve = null;
beforeEach(async () => {
  newBrowser();
  tab = await newTab();
  solve = tab.solve;
});

const rows = () => solve.facts.value.rows;
const reading = (texts, more = {}) => ({
  rows: texts.map((text) => ({ guess: text.split(":")[0], marks: text.split(":")[1].split(",") })),
  mode: "normal",
  unsure: [],
  notes: [],
  ...more,
});
const read = (...given) => solve.takeReading(reading(...given), solve.choice.value, true);

describe("a new day", () => {
  test("clears the board, and all that belonged to its game", () => {
    tab.play("crane");
    solve.strikeOut("moist");
    solve.setKnown({ has: "t" });
    tab.wait(11 * 60 + 59);
    expect(rows()).toHaveLength(1);
    tab.wait(1);
    expect(solve.record.value).toMatchObject({ date: "2026-03-11", rows: [], reject: [] });
    expect([solve.record.value.known, solve.canUndo.value]).toEqual([undefined, false]);
    expect(tab.diary.diary.value).toMatchObject([{ date: "2026-03-10", reject: ["moist"] }]);
  });

  test("waits for a game that was touched in the last hour", () => {
    tab.wait(11 * 60 + 50);
    tab.play("crane");
    tab.wait(55);
    tab.play("moist");
    tab.wait(55);
    expect([rows().length, solve.record.value.date]).toEqual([2, "2026-03-10"]);
    tab.wait(5);
    expect([rows(), tab.games()]).toEqual([[], ["crane moist"]]);
  });

  test("comes before a key that is pressed when the phone wakes", () => {
    tab.play("crane");
    vi.setSystemTime(new Date("2026-03-11T08:00"));
    solve.strikeOut("moist");
    expect([rows(), solve.record.value.date]).toEqual([[], "2026-03-11"]);
  });

  test("leaves a game that has no days alone", () => {
    solve.switchGame("original");
    tab.play("crane");
    tab.wait(3000);
    expect(rows()).toHaveLength(1);
  });

  test("ends Sutom's first letter, and so does another length", () => {
    solve.switchGame("sutom");
    solve.editor.typeLetter("m");
    expect(solve.choice.value.first).toBe("m");
    solve.setRules({ length: 8 });
    expect(solve.choice.value.first).toBeUndefined();
    solve.setRules({ first: "b" });
    tab.wait(24 * 60);
    expect(solve.choice.value).toEqual({ game: "sutom", length: 8 });
  });

  test("does not take an earlier day's game away from a player who chose that day", () => {
    solve.setRules({ date: "2026-01-05" });
    tab.play("crane");
    tab.wait(120);
    expect([rows().length, solve.choice.value.date]).toEqual([1, "2026-01-05"]);
  });
});

describe("choosing a game", () => {
  test("gives each its own board, and offers to bring the rows along", () => {
    tab.play("crane");
    solve.switchGame("english");
    expect(rows()).toEqual([]);
    tab.play("slate");
    solve.switchGame("nyt");
    expect(rows()).toEqual(["crane:-----"]);
    solve.switchGame("original");
    tab.notices.notices.value.at(-1).action.run();
    expect([rows(), tab.games()]).toEqual([["crane:-----"], ["crane", "slate"]]);
  });

  test("holds for every view, and brings back the rules that it was left with", () => {
    const { changeRules, chooseGame, gameOf } = tab.chosen;
    chooseGame("es");
    changeRules("openers", { length: 6, mode: "hard" });
    chooseGame("quordle");
    expect(gameOf("cover")).toEqual({ game: "quordle" });
    chooseGame("es");
    expect(solve.choice.value).toEqual({ game: "es", length: 6, mode: "hard" });
    chooseGame("fr");
    expect(gameOf("review")).toEqual({ game: "fr", mode: "hard" });
  });

  test("elsewhere leaves the rules of a game in play alone", () => {
    tab.play("crane");
    tab.chosen.changeRules("openers", { mode: "hard" });
    expect(solve.choice.value.mode).toBeUndefined();
    solve.newGame();
    expect(solve.choice.value.mode).toBe("hard");
  });
});

describe("rows that are read", () => {
  test("carry a game on, end its known letters, and are undone", () => {
    tab.play("slate");
    solve.setKnown({ has: "o" });
    solve.strikeOut("salet");
    read(["slate:-----", "crony:--G--"], { mode: "hard", unsure: [1], typed: "mu" });
    const { rows, known, reject, choice } = solve.record.value;
    expect(rows.map((row) => [row.guess, !!row.unsure])).toEqual([
      ["slate", false],
      ["crony", true],
      ["mu", false],
    ]);
    expect([known, reject, choice.mode, tab.games()]).toEqual([
      undefined,
      ["salet"],
      "hard",
      ["slate crony"],
    ]);
    solve.undo();
    expect([tab.games(), solve.record.value.known, solve.choice.value.mode]).toEqual([
      ["slate"],
      { has: "o" },
      undefined,
    ]);
  });

  test("leave no hard mode for the next game", () => {
    read(["crane:GGGGG"], { mode: "hard" });
    solve.newGame();
    expect(solve.choice.value.mode).toBeUndefined();
  });

  test("do not replace a game that is over, nor add it again", () => {
    tab.play("crane", "GGGGG");
    read(["crane:GGGGG"]);
    read(["slate:-----"], { date: "2026-03-02" });
    expect(tab.diary.diary.value.map(({ date }) => date)).toEqual(["2026-03-10", "2026-03-02"]);
    solve.undo();
    expect([rows(), tab.games()]).toEqual([["crane:GGGGG"], ["crane"]]);
  });
});

test("a game that is found past its limit is lost", () => {
  for (const word of ["fight", "light", "might", "night", "right", "sight"])
    tab.play(word, "-GGGG");
  expect(solve.isLost.value).toBe(true);
  tab.play("tight", "GGGGG");
  expect(solve.facts.value).toMatchObject({ isFound: true, isWon: false, answer: "tight" });
});

describe("several boards", () => {
  // Hints has Python fill in no colours, so none is needed here.
  beforeEach(() => {
    tab.preferences.chooseHints(true);
    solve.switchGame("quordle");
  });

  test("are asked for one by one, but for those that were coloured or solved", () => {
    const { editor } = solve;
    editor.setDraft("crane");
    editor.win();
    editor.colour({ row: 0, board: 3, place: 0 });
    const asked = () => {
      const boards = [];
      for (; editor.askedBoard.value !== undefined; editor.enter())
        boards.push(editor.askedBoard.value);
      return boards;
    };
    expect([asked(), rows()]).toEqual([[3, 1, 2], ["crane:GGGGG,-----,-----,Y----"]]);
    editor.setDraft("moist");
    expect(asked()).toEqual([1, 2, 3]);
  });

  test("may be hidden until their turn, and get their colours then", () => {
    const { editor } = solve;
    editor.setDraft("crane");
    editor.enter();
    for (const _ of "234") editor.hideBoard();
    editor.setDraft("moist");
    editor.win();
    expect(rows()).toEqual(["crane:-----,*****,*****,*****", "moist:GGGGG,*****,*****,*****"]);
    for (const _ of "12") editor.colour({ row: 0, board: 1, place: 4 });
    editor.setDraft("bulky");
    editor.enter();
    expect([rows()[0], rows()[2]]).toEqual([
      "crane:-----,----Y,*****,*****",
      "bulky:,-----,*****,*****",
    ]);
  });
});

describe("a link", () => {
  beforeEach(() => {
    solve.setRules({ mode: "hard" });
    tab.play("crane", "--Y-G");
    solve.strikeOut("salet");
  });

  test.each(["game=nyt", "game=nyt&hard=1", "game=nyt&hard=1&row=crane:--Y-G&reject=salet"])(
    "%s shows the player's own game",
    (query) => {
      tab.open(query);
      expect([solve.visit.value, rows()]).toEqual([null, ["crane:--Y-G"]]);
    },
  );

  test.each(["game=quordle", "game=nyt&ultra=1", "game=nyt&row=", "game=nyt&date=2026-01-01"])(
    "%s shows an empty board",
    (query) => {
      tab.open(query);
      expect([rows(), tab.games()]).toEqual([[], ["crane"]]);
    },
  );

  test("that is played on is a game of its own, and Undo takes it away", () => {
    tab.open("game=nyt&row=slate:-----");
    solve.editor.typeLetter("m");
    expect(tab.games()).toEqual(["crane", "slate"]);
    solve.undo();
    expect([rows(), tab.games()]).toEqual([["crane:--Y-G"], ["crane"]]);
  });

  test("leaves the chosen game alone", () => {
    tab.open("game=es&row=mundo:G----");
    tab.play("mares");
    expect([rows().length, tab.chosen.gameOf("openers").game]).toEqual([2, "nyt"]);
  });

  test("shows its past answers and strategy, but they are neither kept nor passed on", () => {
    tab.preferences.prefer("seen", () => ["skort"]);
    tab.open("game=nyt&row=slate:-----&seen=chump&past=2026-01-01.fable&strategy=entropy");
    tab.play("mound");
    expect(solve.request.value).toMatchObject({
      choice: { seen: ["chump"], past: "2026-01-01.fable" },
      settings: { strategy: "entropy" },
    });
    const written = JSON.stringify([localStorage, tab.links.link(), tab.links.shareLink()]);
    expect(written).not.toMatch(/chump|fable|hidden-past/);
    solve.newGame();
    expect([solve.request.value.choice.seen, solve.settings.value]).toEqual([["skort"], {}]);
  });

  test("reads back as it was written", () => {
    const query =
      "game=english&length=6&letter-rules=%C3%A9%3De&max-guesses=4&ultra=1&row=planet%3AG-----" +
      "&reject=chorus&pattern=p_____&not-at=t%3A1+o%3A2&strategy=entropy&effort=5&green-bonus=1e-7";
    tab.open(query);
    expect(tab.links.shareLink().sort()).toEqual([...new URLSearchParams(query)].sort());
  });

  test("with an opening keeps the game, and starts the next ones", () => {
    tab.open("game=nyt&opener=soare");
    solve.form.adopt();
    expect(rows()).toHaveLength(1);
    tab.wait(24 * 60);
    expect(solve.draft.value.guess).toBe("soare");
  });

  test.each([
    ["language=constructor", "“language” must be one of"],
    ["game=constructor", "There is no game"],
    ["strategy=toString", "“strategy” must be one of"],
    ["boards=33", "from 1 to 32"],
    ["effort=1e999", "too large"],
    ["row=a:G&".repeat(101), "the limit is 100"],
  ])("is refused if it is mangled (%#)", (query, reason) =>
    expect(() => tab.open(query)).toThrow(reason),
  );
});

describe("no game is lost", () => {
  test("to Undo, after it was pasted again", () => {
    read(["crane:-----", "moist:GGGGG"]);
    solve.newGame();
    read(["crane:-----", "moist:GGGGG"]);
    expect(tab.games()).toEqual(["crane moist"]);
    solve.undo();
    expect([rows(), tab.games()]).toEqual([[], ["crane moist"]]);
  });

  test("to Undo, after Review has finished it", async () => {
    tab.play("crane");
    await tab.diary.keep(won("2026-03-10", "moist"));
    solve.undo();
    expect(tab.games()).toEqual(["crane moist"]);
  });

  test("to a paste just after midnight", () => {
    tab.wait(11 * 60 + 50);
    tab.play("crane");
    tab.wait(20);
    read(["crane:-----", "moist:-Y---"]);
    read(["slate:G----"]);
    const dates = tab.diary.diary.value.map(({ date }) => date);
    expect([tab.games(), dates]).toEqual([
      ["crane moist", "slate"],
      ["2026-03-10", "2026-03-11"],
    ]);
  });

  test("to a write that fails after others that half did", async () => {
    failing.database = true;
    tab.play("crane");
    failing.local = true;
    solve.editor.typeLetter("m");
    await settle();
    expect((await newTab()).games()).toEqual(["crane"]);
  });

  test("nor doubled by its own link, on the next day", () => {
    tab.play("crane");
    const link = tab.links.shareLink();
    tab.wait(24 * 60);
    tab.open(link);
    tab.play("moist");
    expect(tab.games()).toEqual(["crane moist"]);
  });
});

test("a winning row counts over an answer that was given before", async () => {
  tab.play("crane");
  await tab.records.change(solve.record.value.id, (record) => ({ ...record, answer: "moist" }));
  tab.play("hoist", "GGGGG");
  expect(solve.facts.value.answer).toBe("hoist");
});

test("an older address of the player's own game shows it as it is now", () => {
  tab.play("crane");
  const [address, link] = [tab.links.link(), tab.links.shareLink()];
  tab.play("moist");
  tab.open(address);
  expect(rows()).toHaveLength(2);
  tab.open(link);
  expect(rows()).toHaveLength(1);
});

test("a game that turns out to be a friend's gives back the one that it had finished", async () => {
  tab.play("crane");
  const { id } = await tab.diary.keep(won("2026-03-10", "moist"));
  tab.diary.move(id, "2026-03-10", "friend");
  expect([rows(), tab.games()]).toEqual([["crane:-----"], ["crane", "crane moist"]]);
});

test("a newcomer's first game becomes their choice, once they play it", () => {
  tab.open("game=termo");
  expect(tab.chosen.gameOf("review").game).toBe("nyt");
  tab.play("serao");
  expect(tab.chosen.gameOf("review").game).toBe("termo");
});
