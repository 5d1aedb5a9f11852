import { rankOf, standing } from "../../web/page/openers/wording";

test.each([
  [{ rank: 1 }, "No. 1", "1st of 12,972"],
  [{ rank: 12, behind: 0.004 }, "No. 12", "12th of 12,972, 0.004 of a guess behind SALET"],
  [{ rank: 22, behind: 0.00001 }, "No. 22", "22nd of 12,972, level with SALET"],
  [{ rank: 3, behind: -0.01 }, "No. 3", "3rd of 12,972, behind SALET for losing more games"],
  [{ rank: 1, rounded_rank: "top 10" }, "top 10", "in the top 10 of 12,972"],
  [{ rounded_rank: "top 2%", behind: 0 }, "top 2%", "in the top 2% of 12,972, level with SALET"],
  [
    { rounded_rank: "bottom 40%", behind: 1.2, estimated: true },
    "bottom 40%",
    "in the bottom 40% of 12,972, 1.20 guesses behind SALET",
  ],
])("an opener's rank is put in words: %o", (figures, short, long) => {
  const opener = { rounded_rank: "", ...figures };
  expect([rankOf(opener), standing(opener, 12_972, true, "SALET")]).toEqual([short, long]);
});
