// Three ways to search, side by side.

import { compact, count } from "../text/format";
import { tr, trc } from "../text/messages";
import { doneOf, methodOf, runnersIn, type Search } from "./search";
import { METHODS } from "./wording";

const WHY = tr(
  "Random draws ignore what they hold already, the guided search adds only words that bring new letters, and the exact proof also rules out whole families of sets at once, so it knows when it has them all.",
);

function Runner({ runner }: { runner: Search }) {
  const [seconds, letters] = runner.steps.at(-1) ?? [];
  const isExact = methodOf(runner) === "exact";
  const tried = compact(runner.latest?.trials ?? 0);
  return (
    <tr data-testid="runner" data-method={methodOf(runner)} data-letters={letters}>
      <th scope="row">{METHODS[methodOf(runner)]}</th>
      <td>
        <b>{letters ?? "–"}</b>
      </td>
      <td>
        {seconds === undefined
          ? "–"
          : trc("s is short for seconds", "{seconds} s", {
              seconds: count(Number(seconds.toPrecision(2))),
            })}
      </td>
      <td>
        {isExact && doneOf(runner)?.complete ? trc("how many sets were tried", "all") : tried}
      </td>
    </tr>
  );
}

export function Race({ search }: { search: Search }) {
  return (
    <section class="card stack tight" aria-label={tr("The race")}>
      <table class="comparison race">
        <thead>
          <tr>
            <th>{tr("The race")}</th>
            <th>{tr("Letters")}</th>
            <th>{trc("a column's heading: after how many seconds", "After")}</th>
            <th>{tr("Sets tried")}</th>
          </tr>
        </thead>
        <tbody>
          {runnersIn(search)
            .reverse()
            .map((runner) => (
              <Runner key={methodOf(runner)} runner={runner} />
            ))}
        </tbody>
      </table>
      <p class="muted">{WHY}</p>
    </section>
  );
}
