import * as board from "../../web/page/board/play";
import { linkOf, readLink } from "../../web/page/solve/links";
import {
  playsOf,
  replaced,
  restored,
  undone,
  withChoice,
  withPlay,
} from "../../web/page/solve/plays";

function playOf(choice, texts = [], reject = []) {
  const rows = texts.map((text) => text.split(":"));
  const given = rows.map(([guess, marks]) => ({ guess, marks: marks.split(",") }));
  return { ...board.withRows(board.emptyPlay(choice), given), reject };
}

const HARD = playOf({ game: "nyt", mode: "hard" }, ["crane:--Y-G"], ["salet"]);
const textsOf = (plays) => board.rowTextsOf(plays.play);
const read = (query, own = HARD, seen = []) =>
  readLink(new URLSearchParams(query), playsOf(own), seen);

describe("the board", () => {
  test("fills in a known green, by the game's letter rules", () => {
    const marks = (game, row, word) =>
      board.draftOf(board.withDraft(playOf({ game }, [row]), word)).marks;
    expect(marks("fr", "école:G----", "etage")).toEqual(["G----"]);
    expect(marks("es", "ñandu:G----", "nadar")).toEqual(["-----"]);
  });

  test("fills in a given first letter, and certain colours where the player gave none", () => {
    const sutom = playOf({ game: "sutom", length: 6, first: "É" });
    expect(board.draftOf(board.withDraft(sutom, "etages")).marks).toEqual(["G-----"]);
    const typed = board.withDraft(playOf({ game: "dordle" }), "crane");
    const tapped = board.withColour(typed, { row: 0, board: 0, place: 0 });
    const filled = board.withCertain(tapped, ["GG?-Y", "?????"]);
    expect(board.draftOf(filled).marks).toEqual(["YG--Y", "-----"]);
  });

  test("has no open row once every board is won", () => {
    const rows = ["crane:GGGGG,-----", "moist:-----,GGGGG"];
    expect(board.winningRows(playOf({ game: "dordle" }, rows.slice(0, 1)))).toEqual([0, -1]);
    expect(board.draftOf(playOf({ game: "dordle" }, rows))).toBeUndefined();
  });

  test("offers an opening only while the game follows it", () => {
    const after = (row) => ({ ...playOf({ game: "nyt" }, [row]), opening: ["soare", "clint"] });
    expect(board.draftOf(after("soare:-----")).guess).toBe("clint");
    expect(board.draftOf(after("crane:-----")).guess).toBe("");
  });
});

describe("choosing a game", () => {
  test.each(["original", "quordle", "es", "nerdle"])("%s and back loses nothing", (game) => {
    const away = withChoice(playsOf(HARD), { game });
    expect(away.play.reject).toEqual([]);
    expect(textsOf(away)).toEqual(game === "original" ? ["crane:--Y-G"] : []);
    expect(withChoice(away, HARD.choice).play).toEqual(HARD);
  });

  test("rows keep their colours while the number of boards is edited", () => {
    let plays = playsOf(playOf({ game: "nyt", boards: 2 }, ["crane:--Y-G,G----"]));
    const shown = [undefined, 0, 3, 2].map((boards) => {
      plays = withChoice(plays, { game: "nyt", boards });
      return textsOf(plays);
    });
    expect(shown).toEqual([["crane:--Y-G"], ["crane:--Y-G"], [], ["crane:--Y-G,G----"]]);
    expect(plays.undo).toHaveLength(1);
  });

  test("Undo brings back the rows of a game that a link displaced, though it was not shown", () => {
    const quordle = playOf({ game: "quordle" }, ["moist:-----,-----,-----,G----"]);
    const own = withPlay(playsOf(quordle), HARD, true);
    const linked = replaced(own, playOf({ game: "quordle" }, ["crane:G----,-----,-----,-----"]));
    expect(undone(linked).play).toEqual(HARD);
    expect(withChoice(undone(linked), quordle.choice).play).toEqual(quordle);
  });
});

describe("a link", () => {
  test("that was played on can be taken back, and games begun since are kept", () => {
    const [spanish, french] = [
      playOf({ game: "es" }, ["mundo:G----"]),
      playOf({ game: "fr" }, ["merci:-----"]),
    ];
    const before = withPlay(playsOf(spanish), HARD, true);
    const linked = playOf({ game: "es" }, ["perro:-----"]);
    const back = restored(withPlay(replaced(before, linked), french, true), before, linked);
    expect(back.play).toEqual(HARD);
    for (const play of [spanish, french]) expect(withChoice(back, play.choice).play).toEqual(play);
    expect(undone(back).play).toEqual(spanish);
    expect(withChoice(undone(undone(back)), linked.choice).play).toEqual(linked);
  });

  test("to the player's own rows, as an earlier release left it, keeps their preferences", () => {
    expect(read("game=nyt&hard=1&row=crane:--Y-G&reject=salet", HARD, ["chump"])).toEqual({
      play: null,
      assumptions: {},
    });
  });

  test("to a game that was left shows it as it was left", () => {
    const away = withChoice(playsOf(HARD), { game: "fr" });
    expect(readLink(new URLSearchParams("game=nyt"), away, []).play).toEqual(HARD);
  });

  test("keeps its struck-out words when its rows give the word length", () => {
    expect(read("game=english&row=planet:------&reject=chorus").play.reject).toEqual(["chorus"]);
  });

  test("holds all that its figures depend on", () => {
    const choice = { game: "nyt", mode: "ultra", max_guesses: 4, letter_rules: "é=é" };
    const settings = { strategy: "entropy", green_bonus: 1e-7 };
    const request = {
      choice: { ...choice, history: true, seen: ["chump", "skort"] },
      rows: ["slate:G----"],
      reject: ["sound"],
      settings: { ...settings, effort: 5 },
    };
    expect(read(linkOf(request))).toEqual({
      play: playOf(choice, request.rows, request.reject),
      assumptions: { history: true, seen: ["chump", "skort"], settings },
      effort: 5,
    });
  });

  test.each(["game=nyt", "game=nyt&hard=1", "game=nyt&hard=1&row=crane:--Y-G&reject=salet"])(
    "%s shows the player's own game",
    (query) => expect(read(query).play).toBeNull(),
  );

  test("the first visit's address shows a game in progress, whichever it is", () => {
    expect(read("game=nyt", playOf({ game: "es" }, ["mundo:G----"])).play).toBeNull();
    expect(read("game=nyt", playOf({ game: "es" })).play.choice).toEqual({ game: "nyt" });
  });

  test.each(["game=quordle", "game=nyt&ultra=1", "game=nyt&row="])(
    "%s shows an empty board",
    (query) => expect(read(query).play.rows).toEqual([]),
  );

  test("an old bookmark does not hide past answers that were added since", () => {
    expect(read("game=nyt&seen=chump", HARD, ["chump", "skort"]).assumptions).toEqual({});
  });

  test("an opening keeps the game, or at least the mode", () => {
    expect(read("game=original&opener=soare").play).toEqual({ ...HARD, opening: ["soare"] });
    expect(read("game=es&opener=mundo").play.choice).toEqual({ game: "es", mode: "hard" });
  });

  test.each([
    ["language=constructor", "“language” must be one of"],
    ["game=constructor", "there is no game"],
    ["strategy=toString", "“strategy” must be one of"],
    ["boards=33", "from 1 to 32"],
    ["effort=1e999", "too large"],
    ["row=a:G&".repeat(101), "the limit is 100"],
  ])("is refused if it is mangled (%#)", (query, reason) =>
    expect(() => read(query)).toThrow(reason),
  );
});

describe("known letters", () => {
  const known = { pattern: "___er", not_at: "t:1,3 o:2" };

  test("travel in a link, which is a visit unless they are the player's own", () => {
    const own = board.withKnown(playOf({ game: "nyt" }), { ...known, has: "" });
    const link = linkOf({ choice: own.choice, ...board.knownOf(own) });
    expect(read(link).play).toEqual(own);
    expect(read(link, own).play).toBeNull();
    expect(read("game=nyt&not-at=t:1,3&not-at=o:2&pattern=___er").play.known).toEqual(known);
  });

  test("give way to a reading, and come back with Undo", () => {
    const own = board.withKnown(HARD, known);
    const rows = ["slate", "crony"].map((guess) => ({ guess, marks: ["-----"] }));
    const reading = { rows, mode: "hard", unsure: [1], typed: "mu" };
    const plays = replaced(playsOf(own), board.withReading(own, own.choice, reading));
    expect(plays.play.rows.map((row) => [row.guess, !!row.unsure])).toEqual([
      ["slate", false],
      ["crony", true],
      ["mu", false],
    ]);
    expect([plays.play.known, plays.play.reject]).toEqual([undefined, ["salet"]]);
    expect(undone(plays).play).toEqual(own);
  });
});
