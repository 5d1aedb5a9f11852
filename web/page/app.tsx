import { useState } from "preact/hooks";
import { AboutDialog, EmbedDialog, SettingsDialog } from "./components/about";
import { Icon, IconButton, Logo } from "./components/icons";
import { EngineStatus, Notices } from "./components/status";
import { coverView } from "./cover/view";
import { release } from "./engine/files";
import { worksOffline } from "./install";
import { labView } from "./lab/view";
import { reviewView } from "./review/view";
import { route, type View } from "./router";
import { solveView } from "./solve/view";

export const VIEWS: Record<string, View> = {
  solve: solveView,
  cover: coverView,
  review: reviewView,
  lab: labView,
};
const DIALOGS = { settings: SettingsDialog, about: AboutDialog, embed: EmbedDialog };

export function App() {
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | null>(null);
  const { Component } = VIEWS[route.value] ?? solveView;
  const Dialog = dialog && DIALOGS[dialog];
  return (
    <>
      <header class="top">
        <h1>
          <Logo />
          <span>Wordsieve</span>
        </h1>
        <nav aria-label="Views">
          {Object.entries(VIEWS).map(([name, { title }]) => (
            <a
              key={name}
              href={`#/${name}`}
              aria-current={name === route.value ? "page" : undefined}
            >
              {title}
            </a>
          ))}
        </nav>
        <IconButton icon="settings" label="Appearance" onClick={() => setDialog("settings")} />
      </header>
      <main>
        <EngineStatus />
        <Notices />
        <Component />
      </main>
      <footer>
        <p>
          {worksOffline.value && (
            <span class="offline" data-testid="offline-ready">
              <Icon name="check" /> Works offline
            </span>
          )}
          <button type="button" class="link" onClick={() => setDialog("about")}>
            About and credits
          </button>
          {!release.single && (
            <>
              <button type="button" class="link" onClick={() => setDialog("embed")}>
                Embed
              </button>
              <a href="offline.html" download="wordsieve.html">
                Download as one file
              </a>
            </>
          )}
        </p>
        <p>Everything runs on your device. Not affiliated with The New York Times.</p>
      </footer>
      {Dialog && <Dialog onClose={() => setDialog(null)} />}
    </>
  );
}
