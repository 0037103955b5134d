// Turns each <div data-packbuilder="SLOT"> on a page into a frame with that slot's puzzle, as tall as its content.
// The div may have data-date="2027-03-01", data-theme="light" or "dark", and data-site, the address of another site.
(() => {
  const ownSite = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const HEIGHT_WHILE_LOADING = 480;
  /** @type {WeakMap<Element, HTMLIFrameElement>} A page may load this script twice; each copy has its own frames. */
  const frames = new WeakMap();

  const places = () => /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-packbuilder]"));

  /** @param {HTMLElement} place */
  function addressFor({ dataset: { packbuilder = "", date, theme, site } }) {
    const slot = packbuilder.normalize().trim().toLowerCase().split(/\s+/).join("-");
    const root = site ? new URL(site.replace(/\/?$/, "/"), location.href) : ownSite;
    const address = new URL(`embed/${encodeURIComponent(slot)}/`, root);
    if (date) address.searchParams.set("date", date);
    if (theme) address.searchParams.set("theme", theme);
    return address.href;
  }

  /** @param {HTMLElement} place */
  function fill(place) {
    if (place.querySelector("iframe")) return;
    const frame = document.createElement("iframe");
    frame.src = addressFor(place);
    frame.title = place.dataset.packbuilder ?? "";
    frame.allow = "clipboard-write";
    frame.setAttribute("scrolling", "no");
    frame.style.cssText = `display:block;width:100%;max-height:none;border:0;height:${HEIGHT_WHILE_LOADING}px`;
    frames.set(place, frame);
    place.replaceChildren(frame);
  }

  /** A new theme is sent to the frame, since loading it again could lose a game. @param {MutationRecord} change */
  function follow({ target, attributeName }) {
    const place = /** @type {HTMLElement} */ (target);
    const frame = frames.get(place);
    if (!frame || !attributeName) return;
    if (attributeName !== "data-theme") frame.src = addressFor(place);
    else sendTheme(place, frame);
  }

  /** @param {HTMLElement} place @param {HTMLIFrameElement} frame */
  function sendTheme(place, frame) {
    frame.contentWindow?.postMessage({ packbuilder: "theme", theme: place.dataset.theme }, new URL(frame.src).origin);
  }

  addEventListener("message", ({ source, origin, data }) => {
    if (data?.packbuilder !== "size" || !Number.isFinite(data.height)) return;
    for (const place of places()) {
      const frame = frames.get(place);
      if (!frame || source !== frame.contentWindow || origin !== new URL(frame.src).origin) continue;
      frame.style.height = `${data.height}px`;
      frame.title = String(data.title);
      sendTheme(place, frame);
    }
  });

  new MutationObserver((changes) => {
    changes.forEach(follow);
    places().forEach(fill);
  }).observe(document.documentElement, {
    childList: true,
    subtree: true,
    attributeFilter: ["data-packbuilder", "data-date", "data-theme", "data-site"],
  });
  places().forEach(fill);
})();
