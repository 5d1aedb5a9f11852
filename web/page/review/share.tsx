import { useEffect, useState } from "preact/hooks";
import type { Review } from "../../generated/messages";
import { type Closable, CopyButton, Dialog } from "../components/dialog";
import { Button } from "../components/fields";
import { describeChoice } from "../games/choice";
import { linkTo } from "../state/params";
import { download } from "../text/export";
import { rowText } from "../text/format";
import { type Game, hiddenLink } from "./links";
import { drawReview } from "./picture";

const FILE_NAME = "wordsieve-review.png";

export function ShareDialog({ game, review, onClose }: Closable & { game: Game; review: Review }) {
  // Only the rows are shared, so the mode that the rest of the text gave must be named.
  const choice = { ...game.choice, mode: review.mode };
  const text = review.turns.map(rowText).join("\n");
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
        <CopyButton
          label="Copy link"
          text={() => linkTo("review", hiddenLink({ ...game, choice, text }))}
        />
      </div>
      <p class="muted">
        The text and the picture give no word away. The link has your words, behind a warning.
      </p>
    </Dialog>
  );
}
