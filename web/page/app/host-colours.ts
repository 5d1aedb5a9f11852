// The colours that an embedding page sets. Each replaces the style's variable of the same name.
import { isObject } from "../state/values";

const NAMES = ["ground", "card", "ink", "accent", "green", "yellow", "grey"];
/** These have letters on them, which are black or white to suit. */
const LETTERED = ["accent", "green", "yellow"];
const MID_LUMINANCE = 0.18; // where black and white have the same contrast

function lettersOn(colour: string): string {
  const pen = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = [...pen.getImageData(0, 0, 1, 1).data].map(
    (part) => (part / 255) ** 2.2,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > MID_LUMINANCE ? "#000" : "#fff";
}

/** Takes the place of any earlier ones. Throws, and changes nothing, if one is no colour. */
export function applyColours(colours: unknown): void {
  if (!isObject(colours)) throw new Error("“colours” must be an object.");
  const variables = Object.entries(colours).flatMap(([name, colour]) => {
    if (!NAMES.includes(name))
      throw new Error(`There is no colour “${name}”. Choose from: ${NAMES.join(", ")}.`);
    // A variable passes for a colour, and could stand for anything.
    if (
      typeof colour !== "string" ||
      !CSS.supports("color", colour) ||
      /var\(|env\(|\\/i.test(colour)
    )
      throw new Error(`“${colour}” is not a colour.`);
    return [
      `--${name}:${colour}`,
      ...(LETTERED.includes(name) ? [`--on-${name}:${lettersOn(colour)}`] : []),
      ...(name === "yellow" ? [`--under-yellow:color-mix(in srgb,${colour},#000 20%)`] : []),
    ];
  });
  document.documentElement.style.cssText = variables.join(";");
}
