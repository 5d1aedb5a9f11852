// A whole tree: its figures, its files, and its branches to open one by one.
import { useState } from "preact/hooks";
import type { Checked, GameChoice, Row, Tree, WriteTreeRequest } from "../../generated/messages";
import { describe } from "../../protocol";
import { Bars } from "../components/charts";
import { Button, ShowMore } from "../components/fields";
import { ask } from "../engine/engine";
import { exportName } from "../games/choice";
import { shapeOf } from "../games/shape";
import { notify } from "../state/notices";
import { download } from "../text/export";
import { sentences } from "../text/format";
import { tr, trc } from "../text/messages";
import { Branch } from "./branch";

type Format = NonNullable<WriteTreeRequest["format"]>;

const FILES: Record<Format, [label: string, ending: string]> = {
  paths: [trc("a file format: one game on each line", "Paths"), "txt"],
  selby: [tr("Selby's format"), "selby.txt"],
  json: ["JSON", "json"],
  dot: ["Graphviz", "dot"],
};
const PAGE = 300;

/** The games that have come this far together, by the colours of their next row. */
function Branches({ paths, turn }: { paths: Row[][]; turn: number }) {
  const [shown, setShown] = useState(PAGE);
  const byMarks = new Map<string, Row[][]>();
  for (const path of paths) {
    const marks = path[turn]?.marks[0] ?? "";
    if (!byMarks.get(marks)?.push(path)) byMarks.set(marks, [path]);
  }
  const branches = [...byMarks].sort(([, a], [, b]) => b.length - a.length);
  return (
    <>
      <ol class="branches" aria-label={tr("Colours: words left, and the next guess")}>
        {branches.slice(0, shown).map(([marks, alike]) => (
          <Branch
            key={marks}
            word={alike[0]?.[turn]?.guess ?? ""}
            marks={marks}
            left={alike.length}
            guess={alike[0]?.[turn + 1]?.guess}
            further={
              alike.some((path) => path.length > turn + 2)
                ? () => <Branches paths={alike} turn={turn + 1} />
                : undefined
            }
          />
        ))}
      </ol>
      <ShowMore unshown={branches.length - shown} onClick={() => setShown(shown + PAGE)} />
    </>
  );
}

export function DrawnTree({ choice, tree }: { choice: GameChoice; tree: Tree | Checked }) {
  const { paths, histogram } = tree;
  const [isSaving, setSaving] = useState(false);
  const { length, limit } = shapeOf(choice);
  async function save(format: Format): Promise<void> {
    const guesses = paths.map((path) => path.map(({ guess }) => guess));
    setSaving(true);
    try {
      const { text } = await ask({ job: "write_tree", choice, guesses, format }, "written");
      download(`${exportName(choice, "tree", guesses[0]?.[0] ?? "")}.${FILES[format][1]}`, text);
    } catch (error) {
      notify(sentences(tr("The export failed."), describe(error)));
    }
    setSaving(false);
  }
  const bars = Object.entries(histogram).map(([label, value]) => ({
    label,
    value,
    isBad: Number(label) > (limit ?? Infinity),
  }));
  return (
    <div class="drawn-tree">
      <div class="card stack unprinted">
        <Bars title={tr("Games by number of guesses")} bars={bars} />
        <h3>{tr("Save the tree")}</h3>
        <div class="row">
          {(Object.keys(FILES) as Format[]).map((format) => (
            <Button key={format} disabled={isSaving} onClick={() => save(format)}>
              {FILES[format][0]}
            </Button>
          ))}
        </div>
      </div>
      <div
        class="card stack paper"
        data-testid="tree"
        data-total={tree.total}
        style={{ "--letters": length }}
      >
        <p class="muted">
          {tr(
            "Beside each set of colours are the answers left, and the next guess. Open a line to follow it.",
          )}
        </p>
        <Branches paths={paths} turn={0} />
      </div>
    </div>
  );
}
