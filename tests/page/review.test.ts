import { gameOf, newBrowser, newTab } from "./tabs";

let tab = null;
beforeEach(async () => {
  newBrowser();
  tab = await newTab();
});

describe("Review's board", () => {
  function textOf(texts, more = {}) {
    tab.review.form.visit.value = { rows: gameOf("", texts).rows, answer: "", ...more };
    return tab.review.enteredText.value;
  }
  const [grey, yellow, won] = ["mound:-----", "story:Y----", "crass:GGGGG"];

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

test("a link's past answers count for what it shows, and go no further", async () => {
  const { review, reviewLinks } = tab;
  reviewLinks.open(new URLSearchParams("row=chump&seen=chuck&past=2026-01-01.couch"), false);
  expect(review.request.value.choice).toMatchObject({ seen: ["chuck"], past: "2026-01-01.couch" });
  await review.keepEntry({
    turns: [{ guess: "chump", marks: "GGGGG" }],
    answer: "chump",
    mode: "normal",
  });
  const [kept] = tab.diary.diary.value;
  expect(tab.figures.reviewRequest(kept).choice).toEqual({ game: "nyt", date: "2026-03-10" });
  reviewLinks.open(new URLSearchParams(reviewLinks.sharedLink()), true);
  expect(review.request.value.choice).toEqual({ game: "nyt", date: "2026-03-10" });
});

test("a friend's game is not taken for the player's, which began the same", async () => {
  tab.play("crane");
  tab.reviewLinks.open(
    new URLSearchParams(tab.choice.hiddenLink({}, "crane:-----\nmoist:GGGGG", "")),
    false,
  );
  tab.review.reveal();
  const turns = [
    { guess: "crane", marks: "-----" },
    { guess: "moist", marks: "GGGGG" },
  ];
  await tab.review.keepEntry({ turns, answer: "moist", mode: "normal" });
  expect([tab.games(), tab.review.record.value.player]).toEqual([["crane", "crane moist"], ""]);
});
