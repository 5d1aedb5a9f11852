import { newBrowser, newTab } from "./tabs";

test("an earlier release's sets are exported with the figures that they were stored with", async () => {
  newBrowser();
  await newTab();
  const { asCsv } = await import("../../web/page/cover/exports");
  const stored = { bits: 9.5, groups: 900, largest: 30, pinned: 0.2, greens: 1, yellows: 2 };
  const found = { letters: 10, words: [["soare"], ["clint"]], missing: "b", quality: stored };
  const judgedSince = { ...stored, bits: 9.4, losing_by_hand: 0.01, guesses_by_hand: 4 };
  const [headings, ...rows] = asCsv([{ found, quality: judgedSince }, { found }])
    .trim()
    .split("\r\n");
  expect(headings).toMatch(/"missing","bits","groups",.*"guesses_by_hand"$/);
  const own = '10,"soare","clint","b",9.5,900,30,0.2,1,2';
  expect(rows).toEqual([`${own},0.01,4`, `${own},"",""`]);
});
