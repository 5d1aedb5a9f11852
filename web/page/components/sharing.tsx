// Sharing something as text or as a picture, each signed with the site's address.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { release } from "../engine/files";
import { download } from "../text/export";
import { onlyTexts } from "../text/format";
import { tr, trc } from "../text/messages";
import { type Closable, CopyButton, Dialog } from "./dialog";
import { Button } from "./fields";

export const WIDTH = 1080;
export const MARGIN = 90;

/** Where a friend can find Wordsieve. A file on disk has no address to give. */
function signature(): string {
  const here = location.protocol.startsWith("http") && location.origin + location.pathname;
  return onlyTexts(["Wordsieve", release.site || here]).join(" ");
}

/** A picture with the site's address at its foot, and ways to draw on it in the page's colours. */
export function newPicture(height: number) {
  const style = getComputedStyle(document.body);
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [WIDTH, height];
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;

  function box(colour: string, x: number, y: number, width: number, height: number, corner = 0) {
    pen.fillStyle = style.getPropertyValue(`--${colour}`);
    pen.beginPath();
    pen.roundRect(x, y, width, height, corner);
    pen.fill();
  }
  function write(
    text: string,
    x: number,
    y: number,
    font: string,
    colour = "ink",
    { align = "center" as CanvasTextAlign, room = WIDTH - MARGIN } = {},
  ) {
    pen.fillStyle = style.getPropertyValue(`--${colour}`);
    pen.font = `${font} ${style.fontFamily}`;
    pen.textAlign = align;
    pen.fillText(text, x, y, room);
  }

  box("ground", 0, 0, WIDTH, height);
  write(signature(), WIDTH / 2, height - 50, "32px", "soft");
  return { canvas, box, write };
}

interface Props extends Closable {
  /** What is shared, for the picture's file. */
  name: string;
  draw(): HTMLCanvasElement;
  alt: string;
  text: string;
  /** Another button. */
  more: ComponentChildren;
  children: string;
}

export function Sharing({ name, draw, alt, text, more, children, onClose }: Props) {
  const fileName = `wordsieve-${name}.png`;
  // The file is made now, since a phone shares only in the moment of a tap.
  const [picture, setPicture] = useState<{ address: string; file: File }>();
  useEffect(() => {
    const canvas = draw();
    canvas.toBlob((blob) => {
      const file = blob && new File([blob], fileName, { type: blob.type });
      if (file) setPicture({ address: canvas.toDataURL(), file });
    });
  }, []);
  const files = picture ? [picture.file] : [];
  const save = () => picture && download(fileName, picture.file);
  const send = () =>
    navigator.share({ files }).catch((error) => error.name === "AbortError" || save());
  return (
    <Dialog title={trc("a verb", "Share")} onClose={onClose}>
      {picture && <img class="shared" src={picture.address} alt={alt} />}
      <div class="row centred">
        <CopyButton
          kind="primary"
          label={tr("Copy as text")}
          text={() => `${text}\n${signature()}`}
        />
        {picture && navigator.canShare?.({ files }) && (
          <Button onClick={send}>{tr("Send the picture")}</Button>
        )}
        <Button disabled={!picture} onClick={save}>
          {tr("Save the picture")}
        </Button>
        {more}
      </div>
      <p class="muted">{children}</p>
    </Dialog>
  );
}
