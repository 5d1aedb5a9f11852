import { useState } from "preact/hooks";
import { GAMES, SOURCES } from "../../generated/catalogue";
import { describe } from "../../protocol";
import { type Closable, CopyButton, Dialog } from "../components/dialog";
import { Button, Check, Select } from "../components/fields";
import { Tiles } from "../components/tiles";
import { appFile, release } from "../engine/files";
import { notify } from "../state/notices";
import { prefer, preferences } from "../state/preferences";
import { download } from "../text/export";

const THEMES = { auto: "Follow the device", light: "Light", dark: "Dark" };
const GAME_NAMES = Object.fromEntries(Object.entries(GAMES).map(([id, { name }]) => [id, name]));

export function SettingsDialog({ onClose }: Closable) {
  const { theme, contrast } = preferences.value;
  return (
    <Dialog title="Appearance" onClose={onClose}>
      <Select
        label="Theme"
        value={theme}
        options={THEMES}
        onChange={(theme) => prefer("theme", () => theme)}
      />
      <Check
        label="High-contrast colours"
        value={contrast}
        onChange={(contrast) => prefer("contrast", () => contrast)}
      />
      <Tiles word="sieve" marks="GY--G" />
      <p class="muted">
        A filled square is in the right place, and a round tile belongs elsewhere.
      </p>
    </Dialog>
  );
}

async function saveLicences(): Promise<void> {
  try {
    download("wordsieve-licences.txt", new TextDecoder().decode(await appFile("licences.txt")));
  } catch (error) {
    notify(describe(error));
  }
}

export function AboutDialog({ onClose }: Closable) {
  return (
    <Dialog title="About Wordsieve" onClose={onClose}>
      <p>
        Wordsieve finds the best next guess, and words that cover the alphabet. It runs Python in
        your browser, sends nothing anywhere, and is free under the MIT licence. It is not
        affiliated with The New York Times.
      </p>
      <p>
        <b>Proven</b> means that the search ruled out everything better. <b>About</b> marks the best
        plan found so far, and <b>estimate</b> a figure from a formula.
      </p>
      {release.single && (
        <p>
          This single file holds the English games, Primel and Nerdle. Add other languages as your
          own lists.
        </p>
      )}
      <h3>Your data</h3>
      <p>
        Your game, settings and lists stay in this browser. Safari clears them after seven days
        without a visit, unless you add Wordsieve to your home screen. Wordsieve needs{" "}
        {release.oldest} or later.
      </p>
      <h3>Methods</h3>
      <p>
        The coverage problem and its random method are Marton Trencseni's. The positional, dual-list
        and clustered strategies are Jason Chao's. The published optima are Alex Selby's. Built with
        Pyodide, NumPy and Preact.
      </p>
      <h3>Word lists</h3>
      <ul class="credits">
        {SOURCES.map(({ gives, package: name, licence }) => (
          <li key={name}>
            {gives}.{" "}
            <span class="muted">
              {name}, {licence}
            </span>
          </li>
        ))}
      </ul>
      <Button onClick={saveLicences}>Save all licence texts</Button>
    </Dialog>
  );
}

export function EmbedDialog({ onClose }: Closable) {
  const [view, setView] = useState("solve");
  const [game, setGame] = useState("nyt");
  const [theme, setTheme] = useState("auto");
  const script = `<script src="${new URL("embed.js", location.href)}"></script>`;
  const snippet = `${script}\n<word-sieve view="${view}" game="${game}" theme="${theme}"></word-sieve>`;
  return (
    <Dialog title="Embed Wordsieve in your site" onClose={onClose}>
      <div class="fields">
        <Select
          label="View"
          value={view}
          options={{ solve: "Solve", cover: "Cover" }}
          onChange={setView}
        />
        <Select label="Game" value={game} options={GAME_NAMES} onChange={setGame} />
        <Select label="Theme" value={theme} options={THEMES} onChange={setTheme} />
      </div>
      <pre>{snippet}</pre>
      <div class="row">
        <CopyButton label="Copy the snippet" text={() => snippet} />
        <a href="example.html" target="_blank" rel="noopener">
          See an example page
        </a>
      </div>
    </Dialog>
  );
}
