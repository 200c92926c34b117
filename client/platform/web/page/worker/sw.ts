// The service worker, which lets the game start with no network.
//
// Every file but the page has its contents' hash in its name, so a page can only ever load its own version. One whole
// version is kept, and it gives way only once all of the next has arrived.

declare const self: ServiceWorkerGlobalScope;
/** packaging/web/bundle supplies these. The page names the script, and the script names the rest. */
declare const SCRIPT_FILE: string;
declare const OTHER_FILES: string[];

/** After so long, a poor connection counts as none. */
const patienceMilliseconds = 2500;

const { scope } = self.registration;
const cachePrefix = `marbles ${scope} `;
const cacheName = cachePrefix + [SCRIPT_FILE, ...OTHER_FILES].join(" ");

async function install(): Promise<void> {
  const page = await fetch(scope, { cache: "no-cache" });
  if (!page.ok || !(await page.clone().text()).includes(SCRIPT_FILE)) throw new Error("the page is of another version");
  const cache = await caches.open(cacheName);
  await cache.addAll([SCRIPT_FILE, ...OTHER_FILES]);
  await cache.put(scope, page);
  await self.skipWaiting();
}

async function dropOtherVersions(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
  await self.clients.claim();
}

const kept = (address: string) => caches.match(address, { cacheName, ignoreVary: true });

async function newestPage(request: Request): Promise<Response> {
  const cached = await kept(scope);
  const fresh = fetch(request, { cache: "no-cache" });
  if (!cached) return fresh;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, patienceMilliseconds, cached));
  return Promise.race([
    fresh.then(
      (reply) => (reply.status < 500 ? reply : cached),
      () => cached,
    ),
    late,
  ]);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address = ""] = request.url.split(/[?#]/);
  if (address === scope || address === scope + "index.html") event.respondWith(newestPage(request));
  else if ([SCRIPT_FILE, ...OTHER_FILES].some((file) => address === scope + file))
    event.respondWith(kept(address).then((reply) => reply ?? fetch(request)));
});

export {};
