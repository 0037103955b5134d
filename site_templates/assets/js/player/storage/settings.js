/** The visitor's choices, which hold for every board of the site. */

/**
 * @import { Store } from "./store.js"
 * @typedef {"zoom" | "strict" | "dim" | "light" | "trials" | "routine"} Setting
 */

export const SETTINGS_KEY = "settings";

/** Undefined until the visitor has chosen. @param {Store} store @param {Setting} name @returns {boolean | undefined} */
export function readSetting(store, name) {
  const value = store.read(SETTINGS_KEY)?.[name];
  return typeof value === "boolean" ? value : undefined;
}

/** @param {Store} store @param {Setting | "order"} name @param {unknown} value */
export function writeSetting(store, name, value) {
  store.write(SETTINGS_KEY, { ...store.read(SETTINGS_KEY), [name]: value });
}
