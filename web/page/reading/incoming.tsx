// Every way for a picture or a text to come in: chosen, pasted, dropped or shared.
import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { GameChoice, Reading, Refusal, Suited } from "../../generated/messages";
import { describe } from "../../protocol";
import { Button } from "../components/fields";
import { IconButton } from "../components/icons";
import { Alert } from "../components/status";
import { ask, run } from "../engine/engine";
import { same } from "../state/values";
import { shared } from "./shared";

interface Receiver {
  choice: GameChoice;
  onReading(reading: Reading, choice: GameChoice): void;
  onText(text: string): void;
}

interface Attempt {
  file: Blob;
  problem?: string;
  suited?: Suited | null;
}

export interface Incoming {
  attempt?: Attempt;
  read(file: Blob, choice?: GameChoice): void;
  /** Asks for a picture, and loads the reader while the player looks for it. */
  choose(): void;
  input: RefObject<HTMLInputElement | null>;
  dismiss(): void;
}

export function suitedChoice({ game, length, boards }: Suited): GameChoice {
  return { game, ...(length && { length }), ...(boards && { boards }) };
}

const inField = (event: Event) => !!(event.target as Element).closest?.("input, textarea, dialog");
/** The dialog for word lists takes files of its own. */
const inLists = (event: Event) =>
  !!(event.target as Element).closest?.("dialog")?.querySelector(".drop");

/** Takes what comes in while a view is shown. Only the latest picture counts. */
export function useIncoming(receiver: Receiver): Incoming {
  const [attempt, setAttempt] = useState<Attempt>();
  const now = useRef({ receiver, attempt });
  now.current.receiver = receiver;

  function show(next?: Attempt): void {
    now.current.attempt = next;
    setAttempt(next);
  }

  /** Reads a file as of the chosen game, or of an `other` one. */
  async function read(file: Blob, other?: GameChoice): Promise<void> {
    const choice = other ?? now.current.receiver.choice;
    const mine = { file };
    show(mine);
    try {
      const reading = await ask({ job: "read", choice }, "reading", { attachments: [file] });
      if (now.current.attempt !== mine) return;
      if (!other && !same(choice, now.current.receiver.choice)) return read(file);
      show();
      now.current.receiver.onReading(reading, choice);
    } catch (error) {
      const { suited } = ((error as Error).cause ?? {}) as Partial<Refusal>;
      if (now.current.attempt === mine)
        show({
          file,
          problem: describe(error),
          suited,
        });
    }
  }

  function take(data: DataTransfer | null, event: Event): void {
    const files = [...(data?.files ?? [])];
    const file = files.find(({ type }) => type.startsWith("image/")) ?? files[0];
    const text = data?.getData("text") ?? "";
    // Text that is copied from a spreadsheet or a document comes with a picture of itself.
    const isText =
      !file || (event.type === "paste" && /\s/.test(text.trim()) && !/\.\w+$/.test(text));
    if (inLists(event) || (isText && inField(event))) return;
    event.preventDefault();
    if (isText) {
      show();
      now.current.receiver.onText(text);
    } else {
      (event.target as Element).closest?.("dialog")?.close();
      read(file);
    }
  }

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("paste", (event) => take(event.clipboardData, event), options);
    addEventListener("drop", (event) => take(event.dataTransfer, event), options);
    addEventListener("dragover", (event) => event.preventDefault(), options);
    return () => {
      listening.abort();
      now.current.attempt = undefined;
    };
  }, []);

  useEffect(() => {
    const item = shared.value;
    if (item === null) return;
    shared.value = null;
    if (typeof item === "string") now.current.receiver.onText(item);
    else read(item);
  }, [shared.value]);

  const input = useRef<HTMLInputElement>(null);
  function choose(): void {
    input.current?.click();
    run({ job: "prepare", choice: receiver.choice, pictures: true }, () => {});
  }
  return { attempt, read, choose, input, dismiss: () => show() };
}

/** The unseen field that `choose` opens. */
export function PictureInput({ incoming }: { incoming: Incoming }) {
  function onChange({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const file = currentTarget.files?.[0];
    if (file) incoming.read(file);
    currentTarget.value = ""; // so that the same file can be chosen again
  }
  return (
    <input
      ref={incoming.input}
      hidden
      type="file"
      accept="image/*"
      data-testid="screenshot-input"
      onChange={onChange}
    />
  );
}

/** That a picture is being read, or why it could not be. */
export function PictureStatus({ incoming }: { incoming: Incoming }) {
  if (!incoming.attempt) return null;
  const { file, problem, suited } = incoming.attempt;
  if (!problem) return <p class="prompt waiting">Reading the picture…</p>;
  return (
    <Alert>
      <div class="spread">
        <p>{problem}</p>
        <IconButton icon="close" label="Dismiss" onClick={incoming.dismiss} />
      </div>
      {suited && (
        <Button onClick={() => incoming.read(file, suitedChoice(suited))}>
          Read it as {suited.name}
        </Button>
      )}
    </Alert>
  );
}
