// The figures of a search's sets, and the order that the reader has chosen for them.
import { useEffect, useState } from "preact/hooks";
import type { Found, GameChoice, Judged, Quality } from "../../generated/messages";
import { isProblem, type JobProblem, renewals, run } from "../engine/engine";
import { shapeOf } from "../games/shape";
import { tr } from "../text/messages";
import { MEASURES, type Measured, measuresIn } from "./goals";
import { firstWords, type Search } from "./search";

const REDRAW_EVERY = 250; // milliseconds

interface Judging {
  judged: Judged[];
  problem?: JobProblem;
}

/** The figures of many sets, in their order, filling in as they are computed. */
export function useJudging(choice: GameChoice, sets: string[][] | null, details = false): Judging {
  const key = `${JSON.stringify([choice, sets])} ${renewals.value}`;
  const [shown, setShown] = useState<Judging & { key: string }>({ key: "", judged: [] });
  useEffect(() => {
    if (!sets) return;
    const judged: Judged[] = [];
    let shownAt = 0;
    return run({ job: "judge", choice, sets, details }, (events, ended) => {
      for (const event of events) if (event.event === "judged") judged.push(event);
      if (!ended && performance.now() - shownAt < REDRAW_EVERY) return;
      shownAt = performance.now();
      setShown({ key, judged: [...judged], problem: events.find(isProblem) });
    }).cancel;
  }, [key]);
  return shown.key === key ? shown : { judged: [] };
}

export type Order = "found" | "colours" | Measured;

export const ordersIn = (choice: GameChoice): Partial<Record<Order, string>> => ({
  found: tr("Best first"),
  ...Object.fromEntries(Object.entries(measuresIn(choice)).map(([key, { name }]) => [key, name])),
  colours: shapeOf(choice).hasReds ? tr("Reds and yellows") : tr("Greens and yellows"),
});

export interface Listed {
  found: Found;
  quality?: Quality | null;
}

const PAGE = 20;
const FEW = 60; // sets, which are all judged unasked

/** A search keeps its order while the reader looks at a card. */
const orders = new WeakMap<Search["asked"], Order>();

/** Searches that earlier releases stored have no figures for play by hand. */
const ownQuality = ({ quality }: Found) => (quality?.loses_on ? quality : undefined);

export function useSorting(search: Search) {
  const { choice, options } = search.asked;
  const [order, showOrder] = useState(orders.get(search.asked) ?? "found");
  function setOrder(chosen: Order): void {
    orders.set(search.asked, chosen);
    showOrder(chosen);
  }
  const [greenWorth, setGreenWorth] = useState<number | undefined>(options.green_worth ?? 2);
  const [shown, setShown] = useState(PAGE);
  const wanted =
    order === "found" && search.sets.length > FEW ? search.sets.slice(0, shown) : search.sets;
  const needsJudging = search.ended && !search.problem && !wanted.every(ownQuality);
  const { judged } = useJudging(choice, needsJudging ? wanted.map(firstWords) : null);
  const listed: Listed[] = search.sets.map((found, n) => ({
    found,
    quality: ownQuality(found) ?? judged[n]?.quality,
  }));
  if (order !== "found") {
    const colours = (q: Quality) => (greenWorth ?? 2) * q.greens + q.yellows;
    const measure = order === "colours" ? colours : MEASURES[order].worth;
    const worth = ({ quality }: Listed) => (quality ? measure(quality) : -Number.MAX_VALUE / 2);
    listed.sort((a, b) => worth(b) - worth(a));
  }
  const showMore = () => setShown(shown + 5 * PAGE);
  return { listed, shown, showMore, order, setOrder, greenWorth, setGreenWorth };
}

export type Sorting = ReturnType<typeof useSorting>;
