// Sharing a review: as text, as a picture or as a link.
import type { Review } from "../../generated/messages";
import { type Closable, CopyButton } from "../components/dialog";
import { MARGIN, newPicture, Sharing, WIDTH } from "../components/sharing";
import { COLOURS, useLook } from "../components/tiles";
import { linkTo } from "../state/params";
import { tr } from "../text/messages";
import { sharedLink } from "./links";

const BESIDE = 260; // for the words that a row left
const LARGEST_TILE = 110;
const TALLEST_BOARD = 1400;

/** A review as a picture. Like the text, it has no letters. */
function drawReview(review: Review, look: string): HTMLCanvasElement {
  const { turns, verdict, share_title, share_counts, share_remark } = review;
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
  const { canvas, box, write } = newPicture(boardEnd + 200);
  write(verdict, WIDTH / 2, 130, "700 72px");
  write(share_title, WIDTH / 2, 200, "44px", "soft");
  const [left, tile] = [(WIDTH - BESIDE - step * length) / 2, 0.9 * step];
  turns.forEach(({ marks }, row) => {
    const [middle, line] = [left + step * length + BESIDE / 2, 250 + (row + 0.58) * step];
    write(share_counts[row] ?? "", middle, line, `${Math.min(40, 0.8 * step)}px`, "soft");
    [...spread(marks)].forEach((mark, place) => {
      if (mark === " ") return;
      const [x, y] = [left + (place + 0.05) * step, 250 + row * step];
      if (look === "sutom") {
        box(mark === "G" ? "sutom-red" : "sutom-blue", x, y, tile, tile, 0.14 * tile);
        if (mark === "Y") box("sutom-yellow", x, y, tile, tile, tile / 2);
      } else {
        box(COLOURS[mark] ?? "grey", x, y, tile, tile, 0.14 * tile);
        if (mark === "Y") box("under-yellow", x, y + 0.88 * tile, tile, 0.12 * tile, 0.06 * tile);
      }
    });
  });
  write(share_remark, WIDTH / 2, boardEnd + 70, "36px");
  return canvas;
}

export function ShareDialog({ review, onClose }: Closable & { review: Review }) {
  const { look } = useLook();
  return (
    <Sharing
      name="review"
      draw={() => drawReview(review, look)}
      alt={`${review.share_title}. ${review.verdict}`}
      text={review.share_text}
      more={
        <CopyButton label={tr("Copy link")} text={() => linkTo("review", sharedLink(review))} />
      }
      onClose={onClose}
    >
      {tr("The text and the picture give no word away. The link has your words, behind a warning.")}
    </Sharing>
  );
}
