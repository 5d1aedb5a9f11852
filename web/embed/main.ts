// <word-sieve>: an iframe that starts when it is seen or asked, and grows with its content
// unless it is given a height.
import type {
  Advice,
  Chat,
  Checked,
  Done,
  JobEvent,
  Ranking,
  Reading,
  Review,
  Sheet,
  SquaresReview,
  Tree,
} from "../generated/messages";
import {
  FLAGS,
  type FromHost,
  type Look,
  type Questions,
  routeOf,
  TEXTS,
  type ToHost,
  VERSION,
} from "./protocol";

const SCRIPT = new URL((document.currentScript as HTMLScriptElement).src);
// On disk only the single file can run, and a file has no origin to address it by.
const ON_DISK = SCRIPT.protocol === "file:";
const PAGE = new URL(ON_DISK ? "offline.html" : "index.html", SCRIPT);
const PATIENCE = 30_000; // milliseconds for the frame to answer

type Listener = (message: ToHost) => void;

/** The route of each element on the page. A frame stores its games under its route. */
const routes = new Map<WordSieve, string>();

class WordSieve extends HTMLElement {
  static observedAttributes = [...TEXTS, ...FLAGS, "theme", "colours", "height", "lang"];

  readonly #frame = document.createElement("iframe");
  readonly #style = new CSSStyleSheet();
  readonly #listeners = new Map<string, Listener>();
  readonly #seen = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#start(),
    { rootMargin: "200px" },
  );
  #unsent: FromHost[] | null = []; // null once the frame is ready
  #asked = 0;

  constructor() {
    super();
    this.#restyle();
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [this.#style];
    shadow.append(this.#frame);
    this.#frame.title = "Wordsieve";
    this.#frame.allow = "clipboard-write; web-share";
    this.#frame.onload = () => this.#greet();
  }

  connectedCallback(): void {
    addEventListener("message", this.#receive);
    this.#claimRoute();
    this.#seen.observe(this);
  }

  disconnectedCallback(): void {
    removeEventListener("message", this.#receive);
    this.#seen.disconnect();
    routes.delete(this);
    this.#frame.removeAttribute("src"); // its page is gone; the next one starts at the next route
    this.#unsent = [];
    this.#fail("The element was removed from the page.");
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (name === "theme" || name === "colours") this.#greet();
    else if (name === "height") this.#restyle();
    else if (routes.has(this)) {
      if (name === "lang" && before !== now && this.#frame.src) {
        this.#unsent = []; // the frame starts again
        this.#fail("The element's language was changed.");
      }
      this.#claimRoute();
      // Setting `src` would add a step to the host's Back button.
      if (this.#frame.src) this.#frame.contentWindow?.location.replace(this.#address());
    }
  }

  /** The final advice for some rows. `onEvent` also gets the earlier rankings. */
  suggest(
    request: Questions["suggest"] = {},
    onEvent?: (event: JobEvent) => void,
  ): Promise<Advice> {
    return this.#ask<Advice>("suggest", request, onEvent).done;
  }

  /** The rows in a text, or in a file or a picture. */
  read(request: Questions["read"]): Promise<Reading> {
    return this.#ask<Reading>("read", request).done;
  }

  /** The final review of a game. `onEvent` also gets the earlier ones. */
  review(
    request: Questions["review"],
    onEvent?: (event: JobEvent) => void,
  ): Promise<Review | SquaresReview> {
    return this.#ask<Review | SquaresReview>("review", request, onEvent).done;
  }

  /** Everyone's results in a chat. */
  chat(request: Questions["chat"]): Promise<Chat> {
    return this.#ask<Chat>("chat", request).done;
  }

  /** Starts a coverage search. */
  cover(request: Questions["cover"] = {}, onEvent?: (event: JobEvent) => void) {
    return this.#ask<Done>("cover", request, onEvent);
  }

  /** Starts ranking the openers. */
  rank(request: Questions["rank"] = {}, onEvent?: (event: JobEvent) => void) {
    return this.#ask<Ranking>("rank", request, onEvent);
  }

  /** Starts on an opener's cheat sheet. */
  sheet(request: Questions["sheet"], onEvent?: (event: JobEvent) => void) {
    return this.#ask<Sheet>("sheet", request, onEvent);
  }

  /** Starts on an opener's whole tree. */
  tree(request: Questions["tree"], onEvent?: (event: JobEvent) => void) {
    return this.#ask<Tree>("tree", request, onEvent);
  }

  /** Starts checking anyone's tree. */
  check(request: Questions["check"], onEvent?: (event: JobEvent) => void) {
    return this.#ask<Checked>("check", request, onEvent);
  }

  #ask<Last>(
    type: keyof Questions,
    question: Questions[keyof Questions],
    onEvent?: (event: JobEvent) => void,
  ) {
    const id = String(++this.#asked);
    const look = this.#look();
    const mode = (["hard", "ultra"] as const).find((mode) => mode === look.mode);
    // The length goes with the element's game. Python refuses one that is no number.
    const length = !question.choice?.game && look.length ? Number(look.length) || 0 : undefined;
    const choice = { game: look.game, length, mode, ...question.choice };
    const done = new Promise<Last>((resolve, reject) => {
      let last: JobEvent;
      this.#listeners.set(id, (message) => {
        if (message.type === "event") {
          last = message.event;
          return onEvent?.(last);
        }
        this.#listeners.delete(id);
        if (message.type === "error") reject(new Error(message.message));
        else resolve(last as Last);
      });
    });
    this.#start();
    this.#send({ type, id, request: { ...question, choice } });
    setTimeout(() => this.#unsent && this.#fail(`Wordsieve did not load from ${PAGE}.`), PATIENCE);
    return { done, stop: () => this.#send({ type: "stop", id }) };
  }

  #look(): Look {
    return Object.fromEntries([
      ...TEXTS.map((name) => [name, this.getAttribute(name) ?? undefined]),
      ...FLAGS.map((name) => [name, this.hasAttribute(name)]),
    ]);
  }

  /** Elements that are alike are numbered in the order that they came, so each has its own game. */
  #claimRoute(): void {
    routes.delete(this);
    const look = this.#look();
    let route = routeOf(look);
    for (let slot = 2; [...routes.values()].includes(route); slot++)
      route = routeOf(look, { slot: `${slot}` });
    routes.set(this, route);
  }

  /** A height of the element's own, from its attribute or from any style, wins over the content's. */
  #restyle(): void {
    const given = this.getAttribute("height") ?? "";
    const height = /^[\d.]+$/.test(given) ? `${given}px` : given;
    this.#style.replaceSync(
      `:host{display:flex;flex-direction:column;height:${CSS.supports("height", height) ? height : "auto"}}
      :host([hidden]){display:none}
      iframe{display:block;flex:auto;width:100%;height:600px;min-height:0;max-height:100%;border:0}`,
    );
  }

  /** The language is no part of the route, so that a visitor has the same games in each. */
  #address(): string {
    const language = this.lang && `?lang=${encodeURIComponent(this.lang)}`;
    return `${PAGE}${language}${routes.get(this) ?? ""}`;
  }

  #start(): void {
    this.#seen.disconnect();
    this.#frame.src ||= this.#address();
  }

  #greet(): void {
    const theme = this.getAttribute("theme") ?? "auto";
    const given = (this.getAttribute("colours") ?? "").split(";").filter((part) => part.trim());
    const colours = Object.fromEntries(
      given.map((part) => part.split(":").map((side) => side.trim())),
    );
    if (this.#frame.src) this.#post({ type: "hello", theme, colours });
  }

  #post(message: FromHost): void {
    this.#frame.contentWindow?.postMessage(
      { wordsieve: VERSION, ...message },
      ON_DISK ? "*" : PAGE.origin,
    );
  }

  #send(message: FromHost): void {
    if (this.#unsent) this.#unsent.push(message);
    else this.#post(message);
  }

  #fail(message: string): void {
    for (const [id, listener] of this.#listeners) listener({ type: "error", id, message });
  }

  readonly #receive = ({ source, origin, data }: MessageEvent): void => {
    if (source !== this.#frame.contentWindow || (origin !== PAGE.origin && !ON_DISK)) return;
    const message: ToHost = data;
    if (message.type === "height") this.#frame.style.height = `${message.height}px`;
    else if (message.type === "ready") {
      for (const unsent of this.#unsent ?? []) this.#post(unsent);
      this.#unsent = null;
    } else if (message.type === "finished") {
      const detail = { outcome: message.outcome, guesses: message.guesses };
      this.dispatchEvent(new CustomEvent("finished", { detail, bubbles: true }));
    } else if (message.type === "error" && message.id === null)
      console.error(`<word-sieve>: ${message.message}`);
    else this.#listeners.get(message.id ?? "")?.(message);
  };
}

if (!customElements.get("word-sieve")) customElements.define("word-sieve", WordSieve);
