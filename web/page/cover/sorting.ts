// A search's sets in the order that the reader has chosen.
import { useState } from "preact/hooks";
import type { Found, Quality } from "../../generated/messages";
import { useJudging } from "./judging";
import { MEASURES } from "./measures";
import { firstWords, goalOf, type Search } from "./search";

export type Order = "found" | "colours" | keyof Quality;

export const ORDERS = {
  found: "Best first",
  ...Object.fromEntries(Object.entries(MEASURES).map(([key, { name }]) => [key, name])),
  colours: "Greens and yellows",
} as Record<Order, string>;

export interface Listed {
  found: Found;
  quality?: Quality | null;
}

export function useSorting(search: Search) {
  const { choice, options } = search.asked;
  const [order, setOrder] = useState<Order>("found");
  const [greenWorth, setGreenWorth] = useState<number | undefined>(options.green_worth ?? 2);
  const needsJudging = order !== "found" && search.ended && !goalOf(options);
  const { judged } = useJudging(choice, needsJudging ? search.sets.map(firstWords) : null);
  const listed: Listed[] = search.sets.map((found, n) => ({
    found,
    quality: found.quality ?? judged[n]?.quality,
  }));
  if (order !== "found") {
    const colours = (q: Quality) => (greenWorth ?? 2) * q.greens + q.yellows;
    const measure = order === "colours" ? colours : MEASURES[order].worth;
    const worth = ({ quality }: Listed) => (quality ? measure(quality) : -Number.MAX_VALUE / 2);
    listed.sort((a, b) => worth(b) - worth(a));
  }
  return { listed, order, setOrder, greenWorth, setGreenWorth };
}

export type Sorting = ReturnType<typeof useSorting>;
