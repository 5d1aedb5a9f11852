// Sharing a review: as text, as a picture or as a link.
import { useEffect, useState } from "preact/hooks";
import type { Review } from "../../generated/messages";
import { type Closable, CopyButton, Dialog } from "../components/dialog";
import { Button } from "../components/fields";
import { COLOURS } from "../components/tiles";
import { release } from "../engine/files";
import { linkTo } from "../state/params";
import { download } from "../text/export";
import { onlyTexts } from "../text/format";
import { sharedLink } from "./links";

const WIDTH = 1080;
const MARGIN = 90;
const BESIDE = 260; // for the words that a row left
const LARGEST_TILE = 110;
const TALLEST_BOARD = 1400;

/** Where a friend can find Wordsieve. A file on disk has no address to give. */
function signature(): string {
  const here = location.protocol.startsWith("http") && location.origin + location.pathname;
  return onlyTexts(["Wordsieve", release.site || here]).join(" ");
}

/** A review as a picture. Like the text, it has no letters. */
function drawReview(review: Review): HTMLCanvasElement {
  const { turns, verdict, share_title, share_counts, share_remark } = review;
  const style = getComputedStyle(document.documentElement);
  // Several boards stand side by side, with a comma's place between them.
  const letters = turns[0]?.marks.split(",")[0]?.length ?? 1;
  const spread = (marks: string) =>
    marks
      .split(",")
      .map((own) => own.padEnd(letters))
      .join(" ");
  const length = turns[0]?.marks.length ?? 1;
  const step = Math.min(
    LARGEST_TILE,
    (WIDTH - 2 * MARGIN - BESIDE) / length,
    TALLEST_BOARD / turns.length,
  );
  const boardEnd = 250 + step * turns.length;
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [WIDTH, boardEnd + 200];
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
  write(share_title, WIDTH / 2, 200, "44px", "soft");
  const [left, tile] = [(WIDTH - BESIDE - step * length) / 2, 0.9 * step];
  turns.forEach(({ marks }, row) => {
    const [middle, line] = [left + step * length + BESIDE / 2, 250 + (row + 0.58) * step];
    write(share_counts[row] ?? "", middle, line, `${Math.min(40, 0.8 * step)}px`, "soft");
    [...spread(marks)].forEach((mark, place) => {
      if (mark === " ") return;
      const [x, y] = [left + (place + 0.05) * step, 250 + row * step];
      box(COLOURS[mark] ?? "grey", x, y, tile, tile, 0.14 * tile);
      if (mark === "Y") box("under-yellow", x, y + 0.88 * tile, tile, 0.12 * tile, 0.06 * tile);
    });
  });
  write(share_remark, WIDTH / 2, boardEnd + 70, "36px");
  write(signature(), WIDTH / 2, boardEnd + 150, "32px", "soft");
  return canvas;
}

const FILE_NAME = "wordsieve-review.png";

export function ShareDialog({ review, onClose }: Closable & { review: Review }) {
  // The file is made now, since a phone shares only in the moment of a tap.
  const [picture, setPicture] = useState<{ address: string; file: File }>();
  useEffect(() => {
    const canvas = drawReview(review);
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
        <img
          class="shared"
          src={picture.address}
          alt={`${review.share_title}. ${review.verdict}`}
        />
      )}
      <div class="row centred">
        <CopyButton
          kind="primary"
          label="Copy as text"
          text={() => `${review.share_text}\n${signature()}`}
        />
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
