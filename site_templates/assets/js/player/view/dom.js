import { FILE_NAME } from "../../site/file.js";

/** @param {Element} root @param {string} name */
export function part(root, name) {
  return /** @type {HTMLElement} */ (root.querySelector(`[data-part="${name}"]`));
}

/** @param {string} selector */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** Strings become text, never markup. @param {string} tag @param {(Node | string)[]} children */
export function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** @param {string} tag @param {Record<string, string>} attributes @param {(Node | string)[]} children */
export function elementWith(tag, attributes, ...children) {
  const made = element(tag, ...children);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/** @param {string} tag @param {Record<string, string>} attributes @param {(Node | string)[]} children */
export function svgElement(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  made.append(...children);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/** Add one of our style sheets, unless the page links it. It goes before the owner's, which must win. @param {string} name */
export function loadStyle(name) {
  if (FILE_NAME) return Promise.resolve(); // one-file.html has them all
  const href = new URL(`../../../css/${name}`, import.meta.url).href;
  const links = [...document.querySelectorAll("link")];
  if (links.some((link) => link.href === href)) return Promise.resolve();
  const link = elementWith("link", { rel: "stylesheet", href });
  const next = links.find((other) => other.href.endsWith("/player-extras.css"));
  if (next) next.before(link);
  else document.head.append(link);
  return new Promise((settled) => Object.assign(link, { onload: settled, onerror: settled }));
}

/** Set an attribute, or remove it for a false value. @param {Element} target @param {string} name @param {unknown} value */
export function setAttribute(target, name, value) {
  if (!value) target.removeAttribute(name);
  else if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
}

/** @param {HTMLElement} target @param {Record<string, string | number>} values CSS variables, less their dashes. */
export function setProperties(target, values) {
  for (const [name, value] of Object.entries(values)) target.style.setProperty(`--${name}`, String(value));
}

/** Leave equal text alone, or a screen reader would say it again. @param {Element} target @param {string} text */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** Hand the visitor a file. @param {string} name @param {string} text */
export function downloadJson(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  elementWith("a", { href, download: name }).click();
}

/** Copy text, on plain HTTP too, where there is no clipboard API. @param {string} text @returns {Promise<boolean>} */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    const field = /** @type {HTMLTextAreaElement} */ (element("textarea", text));
    field.readOnly = true;
    field.style.cssText = "position:fixed;top:0;opacity:0";
    document.body.append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    focused?.focus({ preventScroll: true });
    return copied;
  }
}
