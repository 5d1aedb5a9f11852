import { useErrorBoundary, useState } from "preact/hooks";
import { describe } from "../../protocol";
import { Button } from "../components/fields";
import { IconButton, Logo } from "../components/icons";
import { Alert, EngineStatus, Notices } from "../components/status";
import { release } from "../engine/files";
import { route, switchView, type View } from "../state/router";
import { AboutDialog, EmbedDialog, SettingsDialog } from "./about";
import { OfflineStatus } from "./offline-status";
import { VIEWS } from "./views";
import { VisitNote } from "./visit-note";

const DIALOGS = { settings: SettingsDialog, about: AboutDialog, embed: EmbedDialog };

function Tabs() {
  function onClick(event: MouseEvent, name: string) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return; // for a new tab or window
    event.preventDefault();
    switchView(name);
  }
  return (
    <nav aria-label="Views">
      {Object.entries(VIEWS).map(([name, { title }]) => (
        <a
          key={name}
          href={`#/${name}`}
          aria-current={name === route.value ? "page" : undefined}
          onClick={(event) => onClick(event, name)}
        >
          {title}
        </a>
      ))}
    </nav>
  );
}

/** A view that cannot be drawn says so, and leaves the rest of the page working. */
function Guarded({ view }: { view: View }) {
  const [error, retry] = useErrorBoundary();
  if (!error) return <view.Component />;
  return (
    <Alert>
      <p>This view could not be drawn: {describe(error)}. Nothing that you saved has changed.</p>
      <Button onClick={retry}>Try again</Button>
    </Alert>
  );
}

export function App() {
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | null>(null);
  const view = VIEWS[route.value] as View;
  const Dialog = dialog && DIALOGS[dialog];
  return (
    <>
      <header class="top">
        <h1>
          <Logo />
          <span>Wordsieve</span>
        </h1>
        <Tabs />
        <IconButton icon="settings" label="Appearance" onClick={() => setDialog("settings")} />
      </header>
      <main>
        <EngineStatus />
        <Notices />
        <VisitNote view={view} />
        <Guarded key={route.value} view={view} />
      </main>
      <footer>
        <OfflineStatus />
        <p>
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
