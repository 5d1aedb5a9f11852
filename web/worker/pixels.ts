// The browser's own decoders turn a picture into pixels, away from the page's thread.
import { LIMITS } from "../generated/catalogue";

/** Four bytes a pixel. There are none if the picture cannot be decoded, or is too large. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array;
}

const STRIP = 4_000_000; // pixels; an iPhone refuses a canvas of more than four times this

export async function pixelsOf(file: Blob): Promise<Pixels> {
  const bitmap = await createImageBitmap(file).catch(() => undefined);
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
