import { BOARD_HEIGHTS, type Look, routeOf } from "../../embed/protocol";

export interface Embedding extends Look {
  view: string;
  game: string;
  theme: string;
  height?: number;
}

const escaped = (text: string) => text.replace(/[&"<>]/g, (char) => `&#${char.charCodeAt(0)};`);

function attributes(values: Record<string, string | number | boolean | undefined>): string {
  return Object.entries(values)
    .filter(([, value]) => value)
    .map(([name, value]) => (value === true ? name : `${name}="${escaped(String(value))}"`))
    .join(" ");
}

export function elementSnippet(embedding: Embedding, site: string): string {
  const script = `<script src="${new URL("embed.js", site)}"></script>`;
  return `${script}\n<word-sieve ${attributes({ ...embedding })}></word-sieve>`;
}

export function iframeSnippet({ theme, height, ...look }: Embedding, site: string): string {
  const route = routeOf(look, theme === "auto" ? {} : { theme });
  const usual = 16 * BOARD_HEIGHTS[look.compact ? "compact" : "full"];
  const frame = attributes({
    src: new URL(`index.html${route}`, site).href,
    title: "Wordsieve",
    allow: "clipboard-write; web-share",
    loading: "lazy",
    style: `width:100%;height:${height || usual}px;border:0`,
  });
  return `<iframe ${frame}></iframe>`;
}
