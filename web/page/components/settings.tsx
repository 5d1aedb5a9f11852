// The chip that says what is chosen, and the sheet of settings behind it.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { USUAL_CHOICE, USUAL_SETTINGS } from "../../generated/catalogue";
import { labelled } from "../text/format";
import { tr, trc } from "../text/messages";
import { Dialog } from "./dialog";
import { Button } from "./fields";
import { Icon } from "./icons";
import { Notices } from "./notices";

// Beside four segments on a phone, such a text would take three lines, or a word be broken.
const LONG_CHIP = /.{25}|\S{9}/;

const isOpen = signal(false);

/** The field that the settings were opened for, if any. */
export const openedAt = signal("");

function setOpen(open: boolean, field = ""): void {
  [isOpen.value, openedAt.value] = [open, field];
}

export const openSettings = () => setOpen(true);
export const openSettingsAt = (field: string) => setOpen(true, field);
export const closeSettings = () => setOpen(false);

interface Props {
  chosen: string[];
  /** A button to stand before Done, and outshine it. */
  action?: ComponentChildren;
  children: ComponentChildren;
}

export function SettingsChip({ chosen, action, children }: Props) {
  useEffect(() => closeSettings, []);
  const text = chosen.join(" · ");
  return (
    <>
      <button
        type="button"
        class={LONG_CHIP.test(text) ? "settings long" : "settings"}
        aria-haspopup="dialog"
        onClick={openSettings}
      >
        <span class="unseen">{labelled(tr("Settings"), "")}</span>
        <span>{text}</span>
        <Icon name="down" />
      </button>
      {isOpen.value && (
        <Dialog title={tr("Settings")} onClose={closeSettings}>
          <Notices />
          {children}
          <div class={action ? "row actions" : "row actions only-done"}>
            {action}
            <Button kind={action ? undefined : "primary"} onClick={closeSettings}>
              {trc("a button that closes the settings", "Done")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** The way to a refused field, if it is among the settings. */
export function SettingsButton({ field }: { field: string }) {
  const isSetting = field in USUAL_CHOICE || field in USUAL_SETTINGS;
  return isSetting ? <Button onClick={openSettings}>{tr("Open the settings")}</Button> : null;
}
