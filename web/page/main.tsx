// The language comes first, since the app's modules look their words up as they load.
import { loadLanguage } from "./state/language";

async function begin(): Promise<void> {
  document.documentElement.dataset.begun = "true";
  // A host may speak as soon as its frame has loaded, which is before the app is there to listen.
  const unheard: MessageEvent[] = [];
  const keep = (message: MessageEvent) => unheard.push(message);
  addEventListener("message", keep);
  try {
    await loadLanguage();
    const { start } = await import("./app/start");
    removeEventListener("message", keep);
    start(unheard);
  } catch (error) {
    dispatchEvent(new Event("startfailed"));
    console.error(error);
  }
}

// static/guard.js has explained why, where the app is not to start. It also offers another try.
if (!document.documentElement.dataset.halted) begin();
