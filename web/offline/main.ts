// The service worker: keeps one whole release, and the lists that were used, for offline visits.
// Assets are named by content, so releases can share a cache and still never mix.
import { SHARED, sharedCache } from "../protocol";

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: {
  /** The id that each page holds. */
  id: string;
  /** index.html, and each other language's page. */
  pages: string[];
  /** The size of every asset. */
  sizes: Record<string, number>;
  /** The assets that every visit needs. */
  core: string[];
  /** The libraries that read a user's files. A first visit fetches them only if it uses them. */
  readers: string[];
};

const SCOPE = self.registration.scope;
const PAGES = RELEASE.pages.map((page) => `${page}?${RELEASE.id}`);
const CORE = [...PAGES, ...RELEASE.core];
const open = () => caches.open(`wordsieve:${new URL(SCOPE).pathname}`);
const local = (address: string) => address.slice(SCOPE.length);
const stem = (asset: string) => asset.split(".")[0];

/** Some hosts add to every page, so the page is known by its release's id and by having an end. */
function isWhole(asset: string, content: ArrayBuffer): boolean {
  if (!PAGES.includes(asset)) return content.byteLength === RELEASE.sizes[asset];
  const text = new TextDecoder().decode(content);
  return text.includes(RELEASE.id) && text.includes("</html>");
}

/** Makes sure that an asset of this release is in the cache, complete. */
async function keep(asset: string): Promise<void> {
  const cache = await open();
  if (await cache.match(asset)) return;
  for (const mode of ["default", "reload"] as const) {
    const response = await fetch(asset, { cache: mode });
    const content = await response.arrayBuffer();
    if (response.ok && isWhole(asset, content)) {
      const headers = new Headers(response.headers);
      for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
      return cache.put(asset, new Response(content, { headers }));
    }
  }
  throw new Error(`${asset} is not the one of this release`);
}

async function install(): Promise<void> {
  const kept = new Set((await (await open()).keys()).map(({ url }) => stem(local(url))));
  const used = Object.keys(RELEASE.sizes).filter((asset) => kept.has(stem(asset)));
  await Promise.all([...new Set([...CORE, ...used])].map(keep));
}

async function dropOldReleases(): Promise<void> {
  const cache = await open();
  for (const { url } of await cache.keys()) {
    if (!PAGES.includes(local(url)) && !(local(url) in RELEASE.sizes)) await cache.delete(url);
  }
  await self.clients.claim();
}

async function respond(asset: string, request: Request): Promise<Response> {
  const kept = await keep(asset).then(
    async () => (await open()).match(asset),
    () => undefined, // storage may be full or blocked; the network may still do
  );
  return kept ?? fetch(request);
}

/** Keeps some assets, and answers with the bytes that are not kept; null if the app is not. */
async function keepAndReport(assets: string[], port?: MessagePort): Promise<void> {
  const known = assets.filter((asset) => asset in RELEASE.sizes);
  await Promise.allSettled([...CORE, ...known].map(keep));
  const kept = new Set((await (await open()).keys()).map(({ url }) => local(url)));
  const lacking = Object.entries(RELEASE.sizes).filter(([asset]) => !kept.has(asset));
  const bytes = lacking.reduce((sum, [, size]) => sum + size, 0);
  port?.postMessage(CORE.every((asset) => kept.has(asset)) ? bytes : null);
}

/** Keeps what another app shared until the page collects it. It never reaches the network. */
async function receive(request: Request): Promise<Response> {
  try {
    const form = await request.formData();
    const picture = form.get("picture");
    const text = [form.get("title"), form.get("text")].filter(Boolean).join("\n");
    const isPicture = picture instanceof Blob && picture.size > 0;
    const item = isPicture
      ? new Response(picture)
      : new Response(text, { headers: { "Is-Text": "yes" } });
    await (await caches.open(sharedCache(new URL(SCOPE).pathname))).put(SHARED, item);
  } catch {
    // The page finds nothing, and says so.
  }
  return Response.redirect(`${SCOPE}?${SHARED}#/solve`, 303);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));

self.addEventListener("message", (event) => {
  // A new release waits until every tab has closed, or the player asks for it.
  if (event.data === "update") self.skipWaiting();
  else event.waitUntil(keepAndReport(event.data, event.ports[0]));
});

self.addEventListener("fetch", (event) => {
  const path = local(event.request.url).replace(/[?#].*/, "");
  if (!event.request.url.startsWith(SCOPE)) return;
  if (event.request.method === "POST" && path === SHARED) event.respondWith(receive(event.request));
  if (event.request.method !== "GET") return;
  const page = PAGES[RELEASE.pages.indexOf(path || "index.html")];
  if (page || path in RELEASE.sizes) event.respondWith(respond(page ?? path, event.request));
  if (page) event.waitUntil(Promise.allSettled(RELEASE.readers.map(keep)));
});
