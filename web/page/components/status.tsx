import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { RUNTIME_FILES } from "../../protocol";
import { type JobProblem, restartEngine, status } from "../engine/engine";
import { isLocal, received, release } from "../engine/files";
import { bringIntoSight } from "../state/screen";
import { megabytes, sentences } from "../text/format";
import { tr } from "../text/messages";
import { Button } from "./fields";
import { Icon } from "./icons";
import { SettingsButton } from "./settings";

/** How far the solver has come. Its download is measured; its start is not. */
function useLoading(): { text: string; share?: number } | null {
  if (status.value.state !== "loading") return null;
  const total = RUNTIME_FILES.reduce((sum, name) => sum + (release.files[name]?.[1] ?? 0), 0);
  const done = RUNTIME_FILES.reduce((sum, name) => sum + (received.value[name] ?? 0), 0);
  if (isLocal || done >= total) return { text: tr("Starting the solver…") };
  return {
    text: tr("Downloading the solver: {done} of {total} MB.", {
      done: megabytes(done),
      total: megabytes(total),
    }),
    share: done / total,
  };
}

/** While the solver loads, says so, and what can be done meanwhile. */
export function Meanwhile({ children }: { children: string }) {
  const loading = useLoading();
  return (
    loading && (
      <p class="muted waiting meanwhile">
        {children} {loading.text}
      </p>
    )
  );
}

export function EngineStatus() {
  const engine = status.value;
  const loading = useLoading();
  if (engine.state === "failed") {
    return (
      <Alert>
        <p>{sentences(tr("The solver is not running."), engine.problem)}</p>
        <Button onClick={restartEngine}>{tr("Try again")}</Button>
      </Alert>
    );
  }
  return (
    <div class="loading" data-engine={engine.state}>
      {loading && (
        <progress
          aria-label={loading.text}
          {...(loading.share !== undefined && { value: loading.share })}
        />
      )}
    </div>
  );
}

/** Stands in for a result that is on its way. */
export function Waiting({ children }: { children: string }) {
  const loading = useLoading();
  return status.value.state === "failed" ? null : (
    <p class="muted waiting">{loading?.text ?? children}</p>
  );
}

export function Alert({ children }: { children: ComponentChildren }) {
  const alert = useRef<HTMLDivElement>(null);
  useEffect(() => bringIntoSight(alert.current), []);
  return (
    <div ref={alert} class="alert" role="alert">
      {children}
    </div>
  );
}

/** A job's refusal or failure. A lost engine is reported once, at the top of the page. */
export function Problem({
  problem,
  retry = restartEngine,
}: {
  problem?: JobProblem;
  retry?(): void;
}) {
  if (!problem || (problem.event === "failure" && status.value.state === "failed")) return null;
  return (
    <Alert>
      <p>{problem.message}</p>
      {problem.event === "failure" && <Button onClick={retry}>{tr("Try again")}</Button>}
      {problem.event === "error" && <SettingsButton field={problem.field} />}
    </Alert>
  );
}

export function Notes({ notes }: { notes?: string[] }) {
  return (
    <>
      {notes?.map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
    </>
  );
}

export function Stats({ items }: { items: Array<[string, ComponentChildren]> }) {
  return (
    <dl class="stats">
      {items.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A small celebration of a win: a row of tiles that jump in turn. */
export function Cheer() {
  return (
    <div class="cheer" aria-hidden="true">
      {[0, 1, 2, 3, 4].map((place) => (
        <span key={place} style={{ "--place": place }}>
          <Icon name="check" />
        </span>
      ))}
    </div>
  );
}

/** What a screen has to say first. */
export function Headline({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="headline">
      <h2>{title}</h2>
      {children && <p>{children}</p>}
    </div>
  );
}
