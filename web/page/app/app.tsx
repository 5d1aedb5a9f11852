// The frame around every view: the tabs, the notes above the view, and the footer.
import { useErrorBoundary, useState } from "preact/hooks";
import { describe } from "../../protocol";
import { Button } from "../components/fields";
import { IconButton, Logo } from "../components/icons";
import { Notices } from "../components/notices";
import { Alert, EngineStatus } from "../components/status";
import { laterParts } from "../games/later-parts";
import { solveParts } from "../solve/later-parts";
import { offerReload } from "../state/notices";
import { route, showOwn, switchView, TABS, type View, views } from "../state/router";
import { tr, trc } from "../text/messages";
import type { Menu } from "./menu";

/** Fetches the other views, and all else that Solve can start without. */
export async function loadLater() {
  const loaded = await import("./later");
  Object.assign(views, loaded.VIEWS);
  laterParts.value = loaded;
  solveParts.value = loaded;
  return loaded;
}

/** Says so if a link hides something of the player's own, and offers that. */
function VisitNote({ view }: { view: View }) {
  return (
    <div class="visit" role="status">
      {view.form.hidesOwn && (
        <div class="note spread">
          <p>{tr("What you had here before is kept.")}</p>
          <Button onClick={showOwn}>
            {trc("a button: leaves a link's game for the player's own", "Back to mine")}
          </Button>
        </div>
      )}
    </div>
  );
}

function Tabs({ view }: { view: View }) {
  function onClick(event: MouseEvent, name: string) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return; // for a new tab or window
    event.preventDefault();
    switchView(name);
  }
  return (
    <nav aria-label={trc("a noun: the page's tabs", "Views")}>
      {Object.entries(TABS).map(([name, title]) => (
        <a
          key={name}
          href={`#/${name}`}
          aria-current={name === view.tab ? "page" : undefined}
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
      <p>
        {tr("This view could not be drawn: {error}. Nothing that you saved has changed.", {
          error: describe(error),
        })}
      </p>
      <Button onClick={retry}>{tr("Try again")}</Button>
    </Alert>
  );
}

export function App() {
  const [menu, setMenu] = useState<{ Menu: typeof Menu; start: "menu" | "about" } | null>(null);
  const view = views[route.value] as View;
  const show = (start: "menu" | "about") =>
    loadLater().then(({ Menu }) => setMenu({ Menu, start }), offerReload);
  return (
    <>
      <header class="top">
        <h1>
          <Logo />
          <span>Wordsieve</span>
        </h1>
        <Tabs view={view} />
        <IconButton
          icon="more"
          label={trc("the button that opens the menu", "More")}
          onClick={() => show("menu")}
        />
      </header>
      <main>
        <EngineStatus />
        <Notices />
        <VisitNote view={view} />
        <Guarded key={route.value} view={view} />
      </main>
      <footer>
        <p>
          {tr("Runs on your device. Not affiliated with The New York Times.")}
          <Button kind="link" onClick={() => show("about")}>
            {tr("About and credits")}
          </Button>
        </p>
      </footer>
      {menu && <menu.Menu start={menu.start} view={view} onClose={() => setMenu(null)} />}
    </>
  );
}

/** For a first address whose view did not arrive. */
export function Unloaded() {
  return (
    <Alert>
      <p>{tr("Wordsieve could not start, since part of it failed to load.")}</p>
      <Button onClick={() => location.reload()}>{tr("Try again")}</Button>
    </Alert>
  );
}
