import type { ComponentChildren } from "preact";
import { RUNTIME_FILES } from "../../protocol";
import { type EventOf, restartEngine, status } from "../engine/engine";
import { isLocal, received, release } from "../engine/files";
import { dismiss, notices } from "../state/notices";
import { megabytes } from "../text/format";
import { Button } from "./fields";
import { IconButton } from "./icons";

/** How far Python has come. Downloads are measured; the steps after them are only named. */
export function useLoading(): { text: string; share?: number } | null {
  const engine = status.value;
  if (engine.state !== "loading") return null;
  const total = RUNTIME_FILES.reduce((sum, name) => sum + (release.files[name]?.[1] ?? 0), 0);
  const done = RUNTIME_FILES.reduce((sum, name) => sum + (received.value[name] ?? 0), 0);
  if (isLocal || done >= total) return { text: `${engine.stage}…` };
  return {
    text: `Downloading the solver: ${megabytes(done)} of ${megabytes(total)} MB`,
    share: done / total,
  };
}

export function EngineStatus() {
  const engine = status.value;
  const loading = useLoading();
  if (engine.state === "failed") {
    return (
      <Alert>
        <p>The solver is not running. {engine.problem}</p>
        <Button onClick={restartEngine}>Try again</Button>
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
      {loading && <span>{loading.text}</span>}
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
  return (
    <div class="alert" role="alert">
      {children}
    </div>
  );
}

/** A job's refusal or failure. A lost engine is reported once, at the top of the page. */
export function Problem({
  problem,
  retry = restartEngine,
}: {
  problem?: EventOf<"error" | "failure">;
  retry?(): void;
}) {
  if (!problem || (problem.event === "failure" && status.value.state === "failed")) return null;
  return (
    <Alert>
      <p>{problem.message}</p>
      {problem.event === "failure" && <Button onClick={retry}>Try again</Button>}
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

export function Notices() {
  return (
    <div role="status" class="notices">
      {notices.value.map(({ text, action }) => (
        <div key={text} class="note spread">
          <p>{text}</p>
          {action && <Button onClick={action.run}>{action.label}</Button>}
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(text)} />
        </div>
      ))}
    </div>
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

export function Empty({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="card empty stack">
      <h2>{title}</h2>
      {children}
    </div>
  );
}
