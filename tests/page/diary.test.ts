import { dateOf } from "../../web/page/diary/dating";
import { finished, stretchesOf, totalsOf } from "../../web/page/diary/totals";
import { byDay, streaksOf, weekOf } from "../../web/page/records/days";
import { published } from "../../web/page/state/past";
import { now } from "../../web/page/state/today";
import { isDate, puzzleOn, toRuns } from "../../web/page/text/dates";
import { gameOf, won } from "./tabs";

test("dates", () => {
  expect(["2024-02-29", "2025-02-29", "2025-1-01", "30.09.2025"].filter(isDate)).toHaveLength(1);
  expect(["2021-06-19", "2025-09-30"].map(puzzleOn)).toEqual([0, 1564]);
  const answers = { "2026-03-30": "humph", "2026-03-28": "cigar", "2026-03-29": "rebut" };
  expect(toRuns({ ...answers, "2026-04-01": "awake" })).toBe(
    "2026-03-28.cigar.rebut.humph_2026-04-01.awake",
  );
});

test("the totals", () => {
  const good = { skill: 80, luck: 50, solver: 3, habits: { opener: 0.2 } };
  const games = [
    [
      gameOf("2026-03-01", Array(6).fill("crane:-----")),
      { skill: 20, luck: 10, solver: 4, habits: { gambling: 0.9 } },
    ],
    [won("2026-03-02", "humid"), good],
    [won("2026-03-03", "moist"), good],
    [gameOf("2026-03-04", ["crane:-----"]), good],
  ];
  const figures = new Map(games.map(([{ id }, found]) => [id, found]));
  const rated = finished(
    games.map(([game]) => game),
    figures,
  );
  expect(totalsOf(rated)).toMatchObject({
    won: 2,
    lost: 1,
    guesses: 2,
    skill: 60,
    duel: { player: 11 / 3, solver: 10 / 3, quicker: 2, level: 0 },
    costliest: { habit: "gambling", cost: 0.3 },
  });
  expect(stretchesOf(rated).map(({ skill }) => skill)).toEqual([20, 80, 80]);
  const many = stretchesOf(Array(2000).fill(rated[0]));
  expect([many.length, many.reduce((sum, { games }) => sum + games, 0)]).toEqual([60, 2000]);
});

test("a screenshot's date", () => {
  now.value = new Date("2026-03-10T12:00").getTime();
  published.value = { "2021-07-01": "moist", "2026-03-02": "humid" };
  const lastModified = new Date("2026-03-05T12:00").getTime();
  const dated = (name, answer) => dateOf({ name, lastModified }, answer).date;
  expect(dated("IMG_1.png", "humid")).toBe("2026-03-02");
  expect(dated("Screenshot_20260309-0801.png", "moist")).toBe("2026-03-09");
  expect(dated("Screenshot 2026-03-02.png", "moist")).toBe("2021-07-01");
  expect(dated("Screenshot 2031-03-02.png", "hoist")).toBe("2026-03-05");
});

test("a streak runs up to today, or to yesterday while today's game is still to play", () => {
  const lost = gameOf("2026-03-04", Array(6).fill("crane:-----"));
  const days = byDay([
    ...["02-27", "02-28", "03-01", "03-03"].map((day) => won(`2026-${day}`, "humid")),
    lost,
    won("2026-03-04", "moist"),
    won("2026-03-05", "moist"),
    gameOf("2026-03-06", ["crane:-----"]),
  ]);
  const current = (day) => streaksOf(days, `2026-03-0${day}`).current;
  expect([1, 2, 3, 4, 5, 6, 7].map(current)).toEqual([3, 3, 1, 0, 1, 1, 0]);
  expect(streaksOf(days, "2026-03-07").longest).toBe(3);
  expect(weekOf(days, "2026-03-07")).toHaveLength(4);
});
