// Sharing a review: as text, as a picture or as a link.
import { useEffect, useState } from "preact/hooks";
import type { GameChoice, Review } from "../../generated/messages";
import { type Closable, CopyButton, Dialog } from "../components/dialog";
import { Button } from "../components/fields";
import { COLOURS } from "../components/tiles";
import { describeChoice } from "../games/choice";
import { linkTo } from "../state/params";
import { download } from "../text/export";
import { sharedLink } from "./links";

const WIDTH = 1080;
const MARGIN = 90;
const LARGEST_TILE = 110;
const TALLEST_BOARD = 1400;

/** A review as a picture. Like the text, it has no letters. */
function drawReview(review: Review, game: string): HTMLCanvasElement {
  const { turns, verdict, summary, skill, luck } = review;
  const style = getComputedStyle(document.documentElement);
  // Several boards stand side by side, with a comma's place between them.
  const letters = turns[0]?.marks.split(",")[0]?.length ?? 1;
  const spread = (marks: string) =>
    marks
      .split(",")
      .map((own) => own.padEnd(letters))
      .join(" ");
  const length = turns[0]?.marks.length ?? 1;
  const step = Math.min(LARGEST_TILE, (WIDTH - 2 * MARGIN) / length, TALLEST_BOARD / turns.length);
  const boardEnd = 250 + step * turns.length;
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [WIDTH, boardEnd + 310];
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;

  function box(colour: string, x: number, y: number, width: number, height: number, corner = 0) {
    pen.fillStyle = style.getPropertyValue(`--${colour}`);
    pen.beginPath();
    pen.roundRect(x, y, width, height, corner);
    pen.fill();
  }
  function write(text: string, x: number, y: number, font: string, colour = "ink") {
    pen.fillStyle = style.getPropertyValue(`--${colour}`);
    pen.font = `${font} ${style.fontFamily}`;
    pen.textAlign = "center";
    pen.fillText(text, x, y, WIDTH - MARGIN);
  }

  box("ground", 0, 0, canvas.width, canvas.height);
  write(verdict, WIDTH / 2, 130, "700 72px");
  write(summary, WIDTH / 2, 195, "38px", "soft");
  const [left, tile] = [(WIDTH - step * length) / 2, 0.9 * step];
  turns.forEach(({ marks }, row) => {
    [...spread(marks)].forEach((mark, place) => {
      if (mark === " ") return;
      const [x, y] = [left + (place + 0.05) * step, 250 + row * step];
      box(COLOURS[mark] ?? "grey", x, y, tile, tile, 0.14 * tile);
      if (mark === "Y") box("under-yellow", x, y + 0.88 * tile, tile, 0.12 * tile, 0.06 * tile);
    });
  });
  Object.entries({ Skill: skill, Luck: luck }).forEach(([name, value], line) => {
    const y = boardEnd + 50 + 70 * line;
    write(name, MARGIN + 50, y + 26, "42px");
    box("grey", 220, y, 660, 24, 12);
    box("accent", 220, y, 6.6 * value, 24, 12);
    write(String(value), WIDTH - MARGIN - 40, y + 26, "700 42px");
  });
  write(`Wordsieve · ${game}`, WIDTH / 2, boardEnd + 250, "32px", "soft");
  return canvas;
}

const FILE_NAME = "wordsieve-review.png";

export function ShareDialog({
  choice,
  review,
  onClose,
}: Closable & { choice: GameChoice; review: Review }) {
  // The file is made now, since a phone shares only in the moment of a tap.
  const [picture, setPicture] = useState<{ address: string; file: File }>();
  useEffect(() => {
    const canvas = drawReview(review, describeChoice({ ...choice, seen: [] }));
    canvas.toBlob((blob) => {
      const file = blob && new File([blob], FILE_NAME, { type: blob.type });
      if (file) setPicture({ address: canvas.toDataURL(), file });
    });
  }, []);
  const files = picture ? [picture.file] : [];
  const save = () => picture && download(FILE_NAME, picture.file);
  const send = () =>
    navigator.share({ files }).catch((error) => error.name === "AbortError" || save());
  return (
    <Dialog title="Share" onClose={onClose}>
      {picture && (
        <img class="shared" src={picture.address} alt={`${review.verdict}. ${review.summary}`} />
      )}
      <div class="row centred">
        <CopyButton kind="primary" label="Copy as text" text={() => review.share_text} />
        {picture && navigator.canShare?.({ files }) && (
          <Button onClick={send}>Send the picture</Button>
        )}
        <Button disabled={!picture} onClick={save}>
          Save the picture
        </Button>
        <CopyButton label="Copy link" text={() => linkTo("review", sharedLink(review))} />
      </div>
      <p class="muted">
        The text and the picture give no word away. The link has your words, behind a warning.
      </p>
    </Dialog>
  );
}
