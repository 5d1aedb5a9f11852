// Writes the snippet that puts Wordsieve on another site.
import { useState } from "preact/hooks";
import { BOARD_HEIGHTS, type Look, routeOf } from "../../embed/protocol";
import { GAMES } from "../../generated/catalogue";
import { LANGUAGE_NAMES } from "../../generated/translations";
import { type Closable, CopyButton, Dialog } from "../components/dialog";
import { Check, NumberField, Segments, Select, TextField } from "../components/fields";
import { shapeOf } from "../games/shape";
import { TABS } from "../state/router";
import { THEMES } from "../state/screen";
import { tr, trc } from "../text/messages";

interface Embedding extends Look {
  view: string;
  game: string;
  theme: string;
  lang: string;
  height?: number;
}

const escaped = (text: string) => text.replace(/[&"<>]/g, (char) => `&#${char.charCodeAt(0)};`);

function attributes(values: Record<string, string | number | boolean | undefined>): string {
  return Object.entries(values)
    .filter(([, value]) => value)
    .map(([name, value]) => (value === true ? name : `${name}="${escaped(String(value))}"`))
    .join(" ");
}

function elementSnippet(embedding: Embedding, site: string): string {
  const script = `<script src="${new URL("embed.js", site)}"></script>`;
  return `${script}\n<word-sieve ${attributes({ ...embedding })}></word-sieve>`;
}

function iframeSnippet({ theme, lang, height, ...look }: Embedding, site: string): string {
  const route = routeOf(look, theme === "auto" ? {} : { theme });
  const usual = 16 * BOARD_HEIGHTS[look.compact ? "compact" : "full"];
  const frame = attributes({
    src: new URL(`index.html${lang && `?lang=${lang}`}${route}`, site).href,
    title: "Wordsieve",
    allow: "clipboard-write; web-share",
    loading: "lazy",
    style: `width:100%;height:${height || usual}px;border:0`,
  });
  return `<iframe ${frame}></iframe>`;
}

const KINDS = { element: trc("a kind of HTML snippet", "Script"), iframe: tr("Plain iframe") };
const GAME_NAMES = Object.fromEntries(Object.entries(GAMES).map(([id, { name }]) => [id, name]));

export function EmbedDialog({ onClose }: Closable) {
  const [kind, setKind] = useState<keyof typeof KINDS>("element");
  const [form, setForm] = useState<Embedding>({
    view: "solve",
    game: "nyt",
    theme: "auto",
    lang: "",
  });
  const bound = <Name extends keyof Embedding>(name: Name) => ({
    value: form[name],
    onChange: (value: Embedding[Name]) => setForm({ ...form, [name]: value }),
  });
  const { length, lengths } = shapeOf({ game: form.game });
  const hasBoard = form.view === "solve" || form.view === "review";
  const embedding = hasBoard ? form : { ...form, rows: "" };
  const snippet = (kind === "element" ? elementSnippet : iframeSnippet)(embedding, location.href);
  return (
    <Dialog title={tr("Embed Wordsieve in your site")} onClose={onClose}>
      <div class="fields">
        <Select
          label={trc("a noun: one of the page's tabs", "View")}
          options={TABS}
          {...bound("view")}
        />
        <Select
          label={tr("Game")}
          options={GAME_NAMES}
          value={form.game}
          onChange={(game) => setForm({ ...form, game, length: undefined })}
        />
        {lengths.length > 1 && (
          <Select
            label={trc("a field: how many letters a word has", "Letters")}
            options={Object.fromEntries(lengths.map((length) => [length, String(length)]))}
            value={form.length ?? String(length)}
            onChange={(length) => setForm({ ...form, length })}
          />
        )}
        <Select
          label={tr("Language")}
          options={{ "": tr("Automatic"), ...LANGUAGE_NAMES }}
          {...bound("lang")}
        />
        <Select label={tr("Theme")} options={THEMES} {...bound("theme")} />
        <NumberField
          label={tr("Height in pixels")}
          placeholder={trc("in an empty field for a height", "automatic")}
          {...bound("height")}
        />
      </div>
      {hasBoard && (
        <TextField label={tr("Rows to start with")} placeholder="crane:--Y-G" {...bound("rows")} />
      )}
      <Check label={tr("Compact: no tabs and no settings")} {...bound("compact")} />
      {form.view === "solve" && (
        <Check label={tr("Start with hints, not answers")} {...bound("hints")} />
      )}
      <Segments
        label={tr("Kind of snippet")}
        options={KINDS}
        value={kind}
        onChange={(kind) => setKind(kind)}
      />
      <pre>{snippet}</pre>
      <div class="row">
        <CopyButton kind="primary" label={tr("Copy the snippet")} text={() => snippet} />
        <a href="example.html" target="_blank" rel="noopener">
          {tr("See an example page")}
        </a>
      </div>
    </Dialog>
  );
}
