// The browser's own decoders turn a picture into pixels.
import { LIMITS } from "../generated/catalogue";
import { post } from "./files";

/** Four bytes a pixel. There are none if the picture cannot be decoded, or is too large. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array;
}

const STRIP = 4_000_000; // pixels; an iPhone refuses a canvas of more than four times this

const waiting = new Map<number, (bitmap: ImageBitmap | null) => void>();

export function receiveBitmap(id: number, bitmap: ImageBitmap | null): void {
  waiting.get(id)?.(bitmap);
  waiting.delete(id);
}

export async function pixelsOf(id: number, file: ArrayBuffer): Promise<Pixels> {
  post({ type: "decode", id, file });
  const bitmap = await new Promise<ImageBitmap | null>((resolve) => waiting.set(id, resolve));
  const { width = 0, height = 0 } = bitmap ?? {};
  if (!bitmap || width * height > LIMITS.pixels) return { width, height, data: new Uint8Array() };
  const data = new Uint8Array(4 * width * height);
  const lines = Math.min(height, Math.ceil(STRIP / width));
  const canvas = new OffscreenCanvas(width, lines).getContext("2d", { willReadFrequently: true });
  if (!canvas) throw new Error("This browser gives no canvas to read the picture with.");
  canvas.fillStyle = "white"; // behind what is transparent
  for (let top = 0; top < height; top += lines) {
    canvas.fillRect(0, 0, width, lines);
    canvas.drawImage(bitmap, 0, -top);
    data.set(canvas.getImageData(0, 0, width, Math.min(lines, height - top)).data, 4 * width * top);
  }
  bitmap.close();
  return { width, height, data };
}
