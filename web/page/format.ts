export const count = (value: number) => value.toLocaleString("en");

export function counted(value: number, one: string, many = `${one}s`): string {
  return `${count(value)} ${value === 1 ? one : many}`;
}

export function percent(share: number): string {
  if (share > 0 && share < 0.001) return "<0.1%";
  if (share < 1 && share > 0.999) return ">99.9%";
  const nearEnd = share > 0 && share < 1 && (share < 0.1 || share > 0.99);
  return `${(100 * share).toFixed(nearEnd ? 1 : 0)}%`;
}

export function compact(value: number): string {
  return value.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 3 });
}

export const wordsIn = (text: string) => text.split(/[\s,;]+/).filter(Boolean);
