// Keeps the site playable with no network. Pages always come from the network while there is one; only assets,
// whose addresses change with their content, come from the cache first. It never reads the clock: a page tells it
// which days to keep. It stores nothing but the groups of files in offline.json, each in a cache of its own.

/** @typedef {{stamp: string, files: string[]}} Group */

/** @type {any} The build sets `ours`: the first parts of the addresses that this worker answers for. */
const worker = self;
const ROOT = worker.registration.scope;
// Sites on one host share their caches, so the names carry the site's address.
const PREFIX = `packbuilder ${ROOT} `;
const MOST_DAYS = 10;

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (/** @type {any} */ event) => {
  const days = event.data?.keep;
  if (!Array.isArray(days)) return;
  // The lock keeps two tabs, or an old worker and a new one, from removing what the other is storing.
  const work = navigator.locks.request(PREFIX, () => keep(days.slice(0, MOST_DAYS)));
  event.waitUntil(work.then((kept) => event.source.postMessage({ kept })));
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  /** @type {Request} */
  const request = event.request;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  const [section] = request.url.slice(ROOT.length).split(/[/?#]/);
  const forEmbed = request.mode !== "navigate" && request.referrer.startsWith(`${ROOT}embed/`);
  if (forEmbed || !worker.ours.includes(section === "index.html" ? "" : section)) return;
  event.respondWith(section === "assets" ? cacheFirst(request) : networkFirst(request));
});

/** @param {Request} request */
async function cacheFirst(request) {
  return (await stored(request.url)) ?? fetch(request);
}

/** @param {Request} request */
async function networkFirst(request) {
  try {
    // Past the browser's own cache too, which may hold a page from before the last deploy.
    return await fetch(request, { cache: "no-cache" });
  } catch (error) {
    const copy = await stored(request.url);
    if (copy) return copy;
    if (request.mode !== "navigate") throw error;
    const folder = `${request.url.split(/[?#]/)[0]}/`;
    for (const other of [folder, `${ROOT}offline/`]) if (await stored(other)) return Response.redirect(other);
    throw error;
  }
}

/** @param {string} address */
function stored(address) {
  const plain = address.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  // Where storage is blocked, the site must still work online.
  return caches.match(plain, { ignoreVary: true }).catch(() => undefined);
}

/**
 * Store what is new, and then remove all else. If a fetch fails, what was stored before stays whole.
 * @param {string[]} days
 * @returns {Promise<boolean>} whether all is stored
 */
async function keep(days) {
  const before = await ownCaches();
  let wanted = before;
  try {
    const groups = await groupsFor(days);
    for (const [name, files] of groups) await store(name, files);
    wanted = [...groups.keys()];
    return true;
  } catch {
    return false;
  } finally {
    for (const name of await ownCaches()) if (!wanted.includes(name)) await caches.delete(name);
  }
}

/** @param {string[]} days @returns {Promise<Map<string, string[]>>} the files of each cache */
async function groupsFor(days) {
  /** @type {{always: Record<string, Group>, days: Record<string, Group>}} */
  const list = await (await fetch(`${ROOT}offline.json`, { cache: "no-cache" })).json();
  const groups = [...Object.entries(list.always), ...Object.entries(list.days).filter(([day]) => days.includes(day))];
  return new Map(groups.map(([name, { stamp, files }]) => [`${PREFIX}${name} ${stamp}`, files]));
}

/** `addAll` stores all or nothing, so a cache that holds anything is complete. @param {string} name @param {string[]} files */
async function store(name, files) {
  const cache = await caches.open(name);
  if ((await cache.keys()).length) return;
  await cache.addAll(
    files.map((file) => new Request(ROOT + file, { cache: file.startsWith("assets/") ? "default" : "no-cache" })),
  );
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}
