// Published as service-worker.js when offline play is off. A browser that has the real worker takes this one as its
// update, which removes the site's caches and then itself.
{
  /** @type {any} */
  const worker = self;
  const prefix = `packbuilder ${worker.registration.scope} `;

  const retire = async () => {
    for (const name of await caches.keys()) if (name.startsWith(prefix)) await caches.delete(name);
    await worker.registration.unregister();
  };

  worker.addEventListener("install", () => worker.skipWaiting());
  worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(retire()));
}
