// The language comes first, since the app's modules look their words up as they load.
import { loadLanguage } from "./state/language";

async function begin(): Promise<void> {
  document.documentElement.dataset.begun = "true";
  try {
    await loadLanguage();
    (await import("./app/start")).start();
  } catch (error) {
    dispatchEvent(new Event("startfailed"));
    console.error(error);
  }
}

// static/guard.js has explained why, where the app is not to start. It also offers another try.
if (!document.documentElement.dataset.halted) begin();
