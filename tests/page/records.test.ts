import { failing, gameOf, newBrowser, newTab, settle, won } from "./tabs";

let tab = null;
beforeEach(async () => {
  newBrowser();
  tab = await newTab();
});

function seeded(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** Random use of two tabs. A plain list says which games the diary must have. */
class Player {
  games = [];
  /** The game on Solve's board, with the day on which it was begun and its last touch. */
  board = null;
  words = 0;

  constructor(
    readonly tabs,
    readonly random,
  ) {}

  word() {
    const digits = (++this.words).toString(26).padStart(5, "0");
    return [...digits]
      .map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 26)))
      .join("");
  }

  any = (items) => items[this.random(items.length)];
  find = (tab, game) => tab.diary.diary.value.find(({ rows }) => rows[0].guess === game[0]);

  enterRow(tab) {
    const day = new Date().toDateString();
    const isOld = this.board && this.board.day !== day && Date.now() - this.board.at >= 3_600_000;
    if (this.board?.isOver && !isOld) tab.solve.newGame();
    if (!this.board || isOld || this.board.isOver) {
      this.board = { game: [], day };
      this.games.push(this.board.game);
    }
    const [word, wins] = [this.word(), !this.random(3)];
    failing.database = !this.random(5);
    tab.play(word, wins ? "GGGGG" : "-Y---");
    this.board.game.push(word);
    Object.assign(this.board, { at: Date.now(), isOver: wins || this.board.game.length === 6 });
  }

  startAgain(tab) {
    tab.solve.newGame();
    this.board = null;
  }

  passTime() {
    vi.setSystemTime(
      Date.now() + this.any([5, 50, 700, 1500, -700]) * 60_000 * (this.board ? 1 : -1),
    );
    // A clock that goes back leaves the board in doubt, but not the diary.
    if (this.board && Date.now() < this.board.at) vi.setSystemTime(this.board.at);
    for (const tab of this.tabs) tab.today.lookAtClock();
    if (!this.board) this.startAgain(this.tabs[0]);
  }

  async enterBadValue(tab) {
    const game = this.any(this.games);
    const bad = this.any([
      { date: "20260-03-02" },
      { date: "0026-03-02" },
      { date: "2999-01-01" },
      { rows: [{ guess: "cr#ne", marks: ["--Q"], done: true }] },
      { choice: null },
      { reject: [null] },
      ...[0, -1, 5.5, 1e10].map((max_guesses) => ({ choice: { game: "nyt", max_guesses } })),
    ]);
    if (game && game !== this.board?.game)
      await tab.records.change(this.find(tab, game).id, (record) => ({ ...record, ...bad }));
  }

  async keepInBothAtOnce() {
    const games = this.tabs.map(() => [this.word(), this.word()]);
    failing[this.any(["local", "database", "neither"])] = true;
    const records = games.map(([first, last]) =>
      gameOf("2026-01-05", [`${first}:-----`, `${last}:GGGGG`]),
    );
    await Promise.all(this.tabs.map((tab, n) => tab.diary.keep(records[n])));
    this.games.push(...games);
  }

  async keepAgain(tab) {
    const game = this.any(this.games);
    if (game) await tab.diary.keep({ ...this.find(tab, game), id: `again${this.word()}` });
  }

  async keepWithNoRoom(tab) {
    Object.assign(failing, { local: true, database: true });
    const { id } = await tab.diary.keep(gameOf("2026-01-05", [`${this.word()}:GGGGG`]));
    expect(tab.records.isKept(id)).toBe(false);
    Object.assign(failing, { local: false, database: false });
    this.tabs[this.tabs.indexOf(tab)] = await newTab();
  }

  async remove(tab) {
    const game = this.any(this.games);
    if (!game || game === this.board?.game) return;
    const record = this.find(tab, game);
    failing.database = !this.random(4);
    const isGone = await tab.records.remove([record.id]);
    if (isGone && this.random(2)) await tab.records.save(record);
    else if (isGone) this.games.splice(this.games.indexOf(game), 1);
  }

  async importOwnExport(tab) {
    const { games } = await this.any(this.tabs).file.restore(new Blob([await tab.file.backUp()]));
    expect(games).toBe(0);
  }

  async reload(tab) {
    this.tabs[this.tabs.indexOf(tab)] = await newTab();
  }

  expectIn(tab) {
    expect(tab.games()).toEqual(this.games.map((game) => game.join(" ")).sort());
  }
}

test.each([1, 2, 3, 4, 5, 6])(
  "no game is lost or doubled, and the export imports: seed %i",
  async (seed) => {
    const player = new Player([tab, await newTab()], seeded(seed));
    const acts = [
      ...Array(8).fill("enterRow"),
      ...[
        "passTime",
        "passTime",
        "startAgain",
        "enterBadValue",
        "enterBadValue",
        "keepInBothAtOnce",
      ],
      ...["keepAgain", "keepWithNoRoom", "remove", "remove", "importOwnExport", "reload"],
    ];
    for (let step = 0; step < 120; step++) {
      await player[player.any(acts)](player.any(player.tabs));
      await settle();
      Object.assign(failing, { local: false, database: false });
      for (const each of player.tabs) {
        each.storage.followStorage();
        player.expectIn(each);
      }
    }
    player.expectIn(await newTab());
    const exported = new Blob([await player.tabs[0].file.backUp()]);
    newBrowser();
    expect(await (await newTab()).file.restore(exported)).toMatchObject({ heldBack: 0, unread: 0 });
    player.expectIn(await newTab());
  },
  60_000,
);

describe("a game is kept once", () => {
  test("when it is entered again, also on another day", async () => {
    await tab.diary.keep(won("2026-03-01", "moist", { choice: { game: "nyt", mode: "hard" } }));
    await tab.diary.keep(won("2026-03-01", "moist"));
    await tab.diary.keep(won("2026-03-10", "moist"), true);
    expect(tab.diary.diary.value).toMatchObject([{ date: "2026-03-01", choice: { mode: "hard" } }]);
  });

  test("unless that is by other rules", async () => {
    await tab.diary.keep(won("2025-03-01", "moist"));
    await tab.diary.keep(
      won("2026-03-10", "moist", { choice: { game: "nyt", mode: "hard" } }),
      true,
    );
    expect(tab.diary.diary.value.map(({ choice }) => choice.mode)).toEqual([undefined, "hard"]);
  });

  test("when it was begun in Solve, and is then entered whole", async () => {
    tab.play("crane");
    await tab.diary.keep(won("2026-03-10", "moist"));
    expect([tab.games(), tab.solve.facts.value.isWon]).toEqual([["crane moist"], true]);
  });

  test("when it is begun again in Solve", () => {
    tab.play("crane");
    tab.solve.newGame();
    tab.play("crane");
    tab.play("moist", "GGGGG");
    expect(tab.games()).toEqual(["crane moist"]);
  });

  test("but other guesses, another answer or another player make another game", async () => {
    for (const game of [
      won("2026-03-01", "moist"),
      gameOf("2026-03-01", ["moist:GGGGG"]),
      won("2026-03-01", "moist", { player: "" }),
      won("2026-03-01", "moist", { player: "Ana", puzzle: 7 }),
      gameOf("2026-03-01", ["crane:-----"], { answer: "humid" }),
      gameOf("2026-03-01", [":-Y---", ":GGGGG"], { player: "Ben" }),
    ])
      await tab.diary.keep(game);
    expect((await newTab()).games()).toHaveLength(6);
  });
});

test("a damaged record costs no other, and goes into the export", async () => {
  await tab.diary.keep(won("2026-03-01", "moist"));
  await tab.records.add([
    ["broken", '{"version":1,"value":{"id"'],
    ["later", '{"version":2}'],
  ]);
  const later = await newTab();
  expect([later.games(), later.records.damaged.value.length]).toEqual([["crane moist"], 2]);
  const exported = new Blob([await later.file.backUp()]);
  newBrowser();
  expect(await (await newTab()).file.restore(exported)).toMatchObject({ games: 1, heldBack: 2 });
});

test("the store holds 50,000 records, and says so of one more", async () => {
  const { entriesOf } = tab.contents;
  // The fake database would take minutes over these; tests/browser/test_diary.py stores them all.
  tab.records.show(
    entriesOf(Array.from({ length: 49_999 }, () => won("2026-01-01", "moist", { player: "" }))),
  );
  expect(await tab.records.save(won("2026-03-01", "hoist"))).toBe(true);
  const extra = won("2026-03-02", "joist");
  expect([await tab.records.save(extra), tab.records.isKept(extra.id)]).toEqual([false, false]);
  expect(tab.said()).toContain("The diary is full: it holds 50,000 games");
});

test("only the player's own earlier games of Wordle count as past answers", async () => {
  for (const game of [
    won("2026-03-07", "moist"),
    won("2026-03-08", "hoist", { player: "" }),
    won("2026-03-08", "joist", { kind: "practice" }),
    won("2026-03-08", "foist", { choice: { game: "original" } }),
    won("2026-03-10", "humid"),
    won("2026-03-09", "fable"),
    won("2026-03-09", "cable"), // one of these is misdated
  ])
    await tab.diary.keep(game);
  const { withPast } = tab.choice;
  expect(withPast({ game: "nyt" })).toMatchObject({ date: "2026-03-10", past: "2026-03-07.moist" });
  expect(withPast({ game: "nyt", date: "2026-03-07" }).past).toBe("");
  tab.past.published.value = { "2026-03-07": "moist" };
  expect(withPast({ game: "nyt" }).past).toBe("");
});

test("a review and its link have nothing of the player's other data", async () => {
  const game = won("2026-03-09", "hoist");
  const asked = () => [
    tab.figures.reviewRequest(game),
    tab.figures.reviewLink(game),
    tab.figures.figuresKey(game),
  ];
  const fresh = asked();
  await tab.diary.keep(won("2026-03-07", "moist"));
  tab.past.imported.change(() => ({ "2026-01-01": "fable" }));
  tab.preferences.prefer("seen", () => ["skort"]);
  tab.preferences.prefer("history", () => false);
  tab.past.published.value = { "2026-03-09": "hoist", "2026-03-10": "later" };
  expect(asked()).toEqual(fresh);
  tab.past.published.value = { "2026-03-08": "cigar" };
  expect(asked()[2]).not.toBe(fresh[2]);
});
