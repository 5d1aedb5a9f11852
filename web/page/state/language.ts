// Which language the page speaks. It is settled before the app loads, so a change is a reload.
// This module and those that it imports come first, and so have no message in a constant.
import * as v from "valibot";
import { CATALOGUES, LANGUAGE_NAMES } from "../../generated/translations";
import { language, speak } from "../text/messages";
import { offerReload } from "./notices";
import { Stored } from "./storage";

/** "" is the browser's language. */
export const chosenLanguage = new Stored("language", "", v.string());

const baseOf = (tag: string) => tag.toLowerCase().replace(/[-_].*/, "");

/** The one of our languages that a tag means: "pt-PT" finds "pt-BR". */
function offered(tag: string | null): string | undefined {
  const tags = Object.keys(LANGUAGE_NAMES);
  return (
    tags.find((each) => each.toLowerCase() === tag?.toLowerCase()) ??
    tags.find((each) => tag && baseOf(each) === baseOf(tag))
  );
}

const named = (query: string) => offered(new URLSearchParams(query).get("lang"));

/** What a link or a frame's host has asked for. It stays in the address, and is not saved. */
export const linkedLanguage = named(location.hash.replace(/^[^?]*/, "")) ?? named(location.search);

function wanted(): string {
  // Each language has a page of its own. The English one is for everybody.
  const pages = document.documentElement.lang.replace(/^en$/, "");
  const tags = [chosenLanguage.value, pages, ...navigator.languages];
  return linkedLanguage ?? tags.map(offered).find(Boolean) ?? "en";
}

/** Numbers and dates are those of the player's region: Mexico has a decimal point, Spain a comma. */
function localeFor(tag: string): string {
  const own = navigator.languages.find((each) => baseOf(each) === baseOf(tag));
  try {
    return Intl.getCanonicalLocales(own)[0] ?? tag;
  } catch {
    return tag; // some systems report a tag such as en-US@posix
  }
}

export async function loadLanguage(): Promise<void> {
  const tag = wanted();
  try {
    speak(tag, localeFor(tag), (await CATALOGUES[tag]?.())?.default);
  } catch {
    offerReload();
  }
  document.documentElement.lang = language;
}

/** For an address that is followed while the page is open. */
export function followLanguage(tag: string | null): void {
  const asked = offered(tag);
  if (asked && asked !== linkedLanguage) location.reload();
}

export function chooseLanguage(tag: string): void {
  const isSaved = chosenLanguage.change(() => tag);
  const address = new URL(location.href);
  const [route, query] = address.hash.split("?");
  const params = new URLSearchParams(query);
  params.delete("lang");
  address.searchParams.delete("lang");
  if (!isSaved) params.set("lang", tag); // without storage, only the address outlives a reload
  address.hash = [route, String(params)].filter(Boolean).join("?");
  history.replaceState(history.state, "", address);
  location.reload();
}
