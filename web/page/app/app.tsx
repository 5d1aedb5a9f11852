import { useErrorBoundary, useState } from "preact/hooks";
import { describe } from "../../protocol";
import { Button } from "../components/fields";
import { IconButton, Logo } from "../components/icons";
import { Notices } from "../components/notices";
import { Alert, EngineStatus } from "../components/status";
import { offerReload, route, switchView, TABS, type View, views } from "../state/router";
import { later, loadLater } from "./loading";
import { OfflineStatus } from "./offline-status";
import { VisitNote } from "./visit-note";

function Tabs({ view }: { view: View }) {
  function onClick(event: MouseEvent, name: string) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return; // for a new tab or window
    event.preventDefault();
    switchView(name);
  }
  return (
    <nav aria-label="Views">
      {Object.entries(TABS).map(([name, title]) => (
        <a
          key={name}
          href={`#/${name}`}
          aria-current={title === view.title ? "page" : undefined}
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
  const [menu, setMenu] = useState<"menu" | "about" | null>(null);
  const view = views[route.value] as View;
  const Menu = later.value?.Menu;
  const show = (start: typeof menu) => loadLater().then(() => setMenu(start), offerReload);
  return (
    <>
      <header class="top">
        <h1>
          <Logo />
          <span>Wordsieve</span>
        </h1>
        <Tabs view={view} />
        <IconButton icon="more" label="More" onClick={() => show("menu")} />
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
          Runs on your device. Not affiliated with The New York Times.
          <Button kind="link" onClick={() => show("about")}>
            About and credits
          </Button>
        </p>
      </footer>
      {menu && Menu && <Menu start={menu} view={view} onClose={() => setMenu(null)} />}
    </>
  );
}

/** For a first address whose view did not arrive. */
export function Unloaded() {
  return (
    <Alert>
      <p>Wordsieve could not start, since part of it failed to load.</p>
      <Button onClick={() => location.reload()}>Try again</Button>
    </Alert>
  );
}
