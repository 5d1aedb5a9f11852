// Three ways to search, side by side.
import { compact, count } from "../text/format";
import { doneOf, methodOf, runnersIn, type Search } from "./search";
import { METHODS } from "./wording";

const WHY =
  "Random draws ignore what they hold already, the guided search adds only words that bring new letters, and the exact proof also rules out whole families of sets at once, so it knows when it has them all.";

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
      <td>{seconds === undefined ? "–" : `${count(Number(seconds.toPrecision(2)))} s`}</td>
      <td>{isExact && doneOf(runner)?.complete ? "all" : tried}</td>
    </tr>
  );
}

export function Race({ search }: { search: Search }) {
  return (
    <section class="card stack tight" aria-label="The race">
      <table class="comparison race">
        <thead>
          <tr>
            <th>The race</th>
            <th>Letters</th>
            <th>After</th>
            <th>Sets tried</th>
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
