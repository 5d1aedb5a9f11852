import { newSearch, take } from "../../web/page/cover/search";
import { newBrowser, newTab } from "./tabs";

const NYT = { game: "nyt", history: true, seen: ["chump"] };
const asParams = (link) => new URLSearchParams(link);

beforeEach(async () => {
  newBrowser();
  await newTab();
});

describe("a search's link", () => {
  async function linkOf(options, latest, sets) {
    const { cover } = await import("../../web/page/cover/state");
    const search = {
      ...newSearch({ choice: NYT, options, workers: 4 }),
      latest,
      sets,
      ended: true,
    };
    return Object.fromEntries(cover.linkTo(search));
  }

  test("has its seed and trials in place of its time, and no past answers", async () => {
    const link = await linkOf({ size: 2, seconds: 3 }, { seed: 0, trials: 800 }, []);
    expect(link).toEqual({ game: "nyt", size: "2", seed: "0", trials: "800", start: "1" });
  });

  test("stops an exact search where the sender's was cut short", async () => {
    const done = { event: "done", seed: null, complete: false, capped: false };
    const link = await linkOf({ method: "exact", seconds: 1 }, done, [{}, {}]);
    expect(link).toEqual({ game: "nyt", method: "exact", limit: "2", start: "1" });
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

test("the Lab's link reads back as it was written", async () => {
  const { lab } = await import("../../web/page/lab/state");
  const asked = {
    choice: { game: "original", mode: "hard" },
    contenders: [
      { strategy: "entropy", openers: ["soare", "clint"] },
      { strategy: "optimal", openers: [] },
    ],
    sample: 20,
    seed: 0,
  };
  lab.open(asParams(lab.linkOf(asked)));
  expect(lab.asked()).toEqual(asked);
});
