import * as board from "../../web/page/board/play";
import { keyboardOf } from "../../web/page/games/shape";

function playOf(choice, texts = [], reject = []) {
  const rows = texts.map((text) => text.split(":"));
  const given = rows.map(([guess, marks]) => ({ guess, marks: marks.split(",") }));
  return board.withRows({ choice, rows: [], reject }, given);
}

describe("the board", () => {
  test("fills in a known green, by the game's letter rules", () => {
    const marks = (game, row, word) =>
      board.draftOf(board.withDraft(playOf({ game }, [row]), word)).marks;
    expect(marks("fr", "école:G----", "etage")).toEqual(["G----"]);
    expect(marks("es", "ñandu:G----", "nadar")).toEqual(["-----"]);
  });

  test("spells umlauts out, and has no keys for them, in German without umlauts", () => {
    expect(board.draftOf(board.withDraft(playOf({ game: "de-ae" }), "käse")).guess).toBe("kaese");
    expect(keyboardOf({ game: "de-ae" }).flat()).toHaveLength(26);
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

test("rows keep their colours while the number of boards is edited", () => {
  const play = playOf({ game: "nyt", boards: 2 }, ["crane:--Y-G,G----"]);
  const shown = [undefined, 0, 3, 2].map((boards) =>
    board.rowTextsOf({ ...play, choice: { game: "nyt", boards } }),
  );
  expect(shown).toEqual([["crane:--Y-G"], ["crane:--Y-G"], [], ["crane:--Y-G,G----"]]);
});
