export function download(name: string, content: string | Blob): void {
  const link = document.createElement("a");
  const type = typeof content === "string" ? "text/plain;charset=utf-8" : content.type;
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Text that a spreadsheet would run as a formula, or read as a number, gets a leading quote. */
function cell(value: string | number): string {
  if (typeof value === "number") return String(value);
  const text = /^[\s=+\-@\d]/.test(value) ? `'${value}` : value;
  return `"${text.replaceAll('"', '""')}"`;
}

export type Cells = Array<Array<string | number>>;

/** With a byte-order mark, which Excel needs to read UTF-8. */
export function csv(rows: Cells): string {
  return `\ufeff${rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
}
