// What belongs to no one view: the link, the look, and the ways to About and Embed.
import { useState } from "preact/hooks";
import { LANGUAGE_NAMES } from "../../generated/translations";
import { BackupButtons } from "../backup/buttons";
import { type Closable, CopyButton, Dialog } from "../components/dialog";
import { Button, Check, Select } from "../components/fields";
import { Tiles } from "../components/tiles";
import { release } from "../engine/files";
import { chooseLanguage, chosenLanguage, linkedLanguage } from "../state/language";
import { prefer, preferences } from "../state/preferences";
import type { View } from "../state/router";
import { THEMES } from "../state/screen";
import { framed } from "../state/storage";
import { language, tr, trc } from "../text/messages";
import { AboutDialog } from "./about";
import { EmbedDialog } from "./embed";
import { OfflineStatus } from "./offline";

function Appearance() {
  const { theme, contrast } = preferences.value;
  return (
    <>
      {/* A frame's language is for its host to choose. */}
      {!framed && (
        <Select
          label={tr("Language")}
          value={linkedLanguage ? language : chosenLanguage.value}
          options={{ "": tr("Automatic"), ...LANGUAGE_NAMES }}
          onChange={chooseLanguage}
        />
      )}
      <Select
        label={tr("Theme")}
        value={theme}
        options={THEMES}
        onChange={(theme) => prefer("theme", () => theme)}
      />
      <div class="spread wrap">
        <Check
          label={tr("High-contrast colours")}
          value={contrast}
          onChange={(contrast) => prefer("contrast", () => contrast)}
        />
        <Tiles word="sieve" marks="GY--G" />
      </div>
      <p class="muted">
        {contrast
          ? trc(
              "S and I are tiles of the word SIEVE",
              "S is in the right place. I, which is round, belongs elsewhere.",
            )
          : trc(
              "S and I are tiles of the word SIEVE",
              "S is in the right place. I, which is underlined, belongs elsewhere.",
            )}
      </p>
    </>
  );
}

export function Menu({ start, view, onClose }: Closable & { start: "menu" | "about"; view: View }) {
  const [shown, setShown] = useState<"menu" | "about" | "embed">(start);
  if (shown === "about") return <AboutDialog onClose={onClose} />;
  if (shown === "embed") return <EmbedDialog onClose={onClose} />;
  return (
    <Dialog title="Wordsieve" onClose={onClose}>
      <div class="row">
        {view.shareLink && (
          <CopyButton kind="primary" label={tr("Copy link")} text={view.shareLink} />
        )}
        <Button onClick={() => setShown("about")}>
          {trc("a button: about Wordsieve", "About")}
        </Button>
        {!release.single && (
          <Button onClick={() => setShown("embed")}>
            {trc("a verb, on a button: put Wordsieve in another site", "Embed")}
          </Button>
        )}
      </div>
      <Appearance />
      <BackupButtons />
      <div class="stack tight muted">
        <OfflineStatus />
        {!release.single && (
          <a href="offline.html" download="wordsieve.html">
            {tr("Download as one file")}
          </a>
        )}
        <p>{tr("Runs on your device. Not affiliated with The New York Times.")}</p>
      </div>
    </Dialog>
  );
}
