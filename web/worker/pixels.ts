// The browser's own decoders turn a picture into pixels.
import type { Decoded } from "../protocol";
import { Fault } from "./faults";
import { post } from "./files";

/** Four bytes a pixel. There are none if the picture cannot be decoded, or is too large. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array;
}

const STRIP = 4_000_000; // pixels; an iPhone refuses a canvas of more than four times this

const waiting = new Map<number, (decoded: Decoded) => void>();

export function receiveBitmap(id: number, decoded: Decoded): void {
  waiting.get(id)?.(decoded);
  waiting.delete(id);
}

export async function pixelsOf(id: number, file: ArrayBuffer): Promise<Pixels> {
  post({ type: "decode", id, file });
  const { bitmap, ...size } = await new Promise<Decoded>((resolve) => waiting.set(id, resolve));
  if (!bitmap) return { ...size, data: new Uint8Array() };
  const { width, height } = bitmap;
  const data = new Uint8Array(4 * width * height);
  const lines = Math.min(height, Math.ceil(STRIP / width));
  const canvas = new OffscreenCanvas(width, lines).getContext("2d", { willReadFrequently: true });
  if (!canvas) throw new Fault("no-canvas");
  canvas.fillStyle = "white"; // behind what is transparent
  for (let top = 0; top < height; top += lines) {
    canvas.fillRect(0, 0, width, lines);
    canvas.drawImage(bitmap, 0, -top);
    data.set(canvas.getImageData(0, 0, width, Math.min(lines, height - top)).data, 4 * width * top);
  }
  bitmap.close();
  return { width, height, data };
}
