// Words in a link, as base64, so that a glance at the link gives nothing away.

export function hide(parts: string[]): string {
  const bytes = new TextEncoder().encode(JSON.stringify(parts));
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/** Throws if the text is not what `hide` wrote. */
export function unhide(hidden: string): string[] {
  try {
    const bytes = Uint8Array.from(atob(hidden.replaceAll("-", "+").replaceAll("_", "/")), (char) =>
      char.charCodeAt(0),
    );
    const parts = JSON.parse(new TextDecoder().decode(bytes));
    if (parts.every((part: unknown) => typeof part === "string")) return parts;
  } catch {
    // Reported below, as for any other content that is not a game.
  }
  throw new Error("its game is cut off or damaged");
}
