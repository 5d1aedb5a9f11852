// The sets after the best, as short lines.
import type { Found, GameChoice, Leader } from "../../generated/messages";
import { NumberField, Select, ShowMore } from "../components/fields";
import { useUpper } from "../components/tiles";
import { labelled, onlyTexts } from "../text/format";
import { tr, trc, trn } from "../text/messages";
import { asResult, FEW_MISSING } from "./best";
import { aboutGuesses, GOALS, labelOfGreenWorth, lossOf, measuresIn } from "./goals";
import { firstWords, goalOf, type Search } from "./search";
import { type Listed, type Order, ordersIn, type Sorting } from "./sorting";
import { figureOf, lettersIn, missingLetters } from "./wording";

/** What a set's line says of it: the figure that the list is sorted by. */
export function useFigure(search: Search, order: Order): (listed: Listed) => string {
  const upper = useUpper();
  const { choice, options } = search.asked;
  const measures = measuresIn(choice);
  return ({ found, quality }) => {
    if (quality && order === "colours") return GOALS.colours.show(quality, found, choice);
    if (quality && order !== "found" && order !== "colours")
      return labelled(measures[order].name, measures[order].show(quality));
    if (goalOf(options)) return figureOf(found, search.asked);
    const missing = missingLetters(found).map(upper);
    if (missing.length && missing.length <= FEW_MISSING)
      return trc("the letters that a set of words lacks, as in “no Q X”", "no {letters}", {
        letters: missing.join(" "),
      });
    return lettersIn(found.letters);
  };
}

function Line(props: { words: string[]; figure: string; onOpen(): void }) {
  const upper = useUpper();
  return (
    <button type="button" class="card line-button" aria-haspopup="dialog" onClick={props.onOpen}>
      <b>{upper(props.words.join(" "))}</b> <span class="muted">{props.figure}</span>
    </button>
  );
}

/** The sets that wait to be played out. */
export function Leaders(props: {
  leaders: Leader[];
  choice: GameChoice;
  onOpen(words: string[]): void;
}) {
  return (
    <section class="stack tight">
      <h3 class="muted">{tr("Promising, but only estimated")}</h3>
      <ol class="stack tight">
        {props.leaders.map(({ words, estimate }) => (
          <li key={words.join(" ")}>
            <Line
              words={words}
              figure={aboutGuesses(estimate, props.choice)}
              onOpen={() => props.onOpen(words)}
            />
          </li>
        ))}
      </ol>
    </section>
  );
}

interface Props {
  search: Search;
  sorting: Sorting;
  onOpen(found: Found): void;
}

export function OtherSets({ search, sorting, onOpen }: Props) {
  const { listed, shown, order, greenWorth } = sorting;
  const figure = useFigure(search, order);
  const saysLoss =
    order === "found" ? goalOf(search.asked.options) === "safe" : order === "losing_by_hand";
  const scored = order === "found" ? listed.length : listed.filter((set) => set.quality).length;
  return (
    <section class="stack tight" aria-label={trc("sets of words", "More sets")}>
      <div class="inline wrap sorting">
        <Select<Order>
          label={tr("Sort by")}
          value={order}
          options={ordersIn(search.asked.choice)}
          onChange={sorting.setOrder}
        />
        {order === "colours" && (
          <NumberField
            label={labelOfGreenWorth(search.asked.choice)}
            value={greenWorth}
            onChange={sorting.setGreenWorth}
          />
        )}
      </div>
      {scored < listed.length && (
        <p class="muted waiting">
          {search.ended
            ? trn(
                "Scored {done} of {count} set…",
                "Scored {done} of {count} sets…",
                listed.length,
                { done: scored },
              )
            : tr("Sets are scored when the search ends.")}
        </p>
      )}
      <ol class="stack tight">
        {listed.slice(1, shown).map((item) => (
          <li key={item.found.words.join(" ")} {...asResult(item.found)}>
            <Line
              words={firstWords(item.found)}
              figure={onlyTexts([
                figure(item),
                !saysLoss && item.quality && lossOf(item.quality),
              ]).join(" · ")}
              onOpen={() => onOpen(item.found)}
            />
          </li>
        ))}
      </ol>
      <ShowMore unshown={listed.length - shown} onClick={sorting.showMore} />
    </section>
  );
}
