/** Says sentences in the site's language, as wording/language.py does. */

import { catalogue } from "./catalogue.js";

/** For `Intl`. The calendar and the digits are the same in every language, as in the pages that the build writes. */
export const LOCALE = `${catalogue.locale}-u-ca-gregory-nu-latn`;

const translations = new Map(Object.entries(catalogue.translations));
const PLACE = /\{(\w+)\}/g;

/** Add the sentences that only one page needs. @param {Record<string, string[]>} more */
export function learn(more) {
  for (const [sentence, forms] of Object.entries(more)) translations.set(sentence, forms);
}

/** Mark a constant for the catalogue. It is translated when it is passed to `say`. @param {string} sentence */
export const later = (sentence) => sentence;

/** @param {string} sentence @param {Record<string, string | number>} [places] */
export function say(sentence, places = {}) {
  return fill(translations.get(sentence)?.[0] ?? sentence, places);
}

/**
 * Say the form that goes with `count`, which also fills the place {count}.
 * @param {string} one @param {string} many @param {number} count @param {Record<string, string | number>} [places]
 */
export function sayCount(one, many, count, places = {}) {
  const forms = translations.get(one);
  const size = Math.abs(count);
  const form = catalogue.pluralForms[size < 100 ? size : 100 + (size % 100)];
  const sentence = forms ? forms[Math.min(form, forms.length - 1)] : count === 1 ? one : many;
  return fill(sentence, { count: number(count), ...places });
}

/** A record keeps a puzzle's name from before a change of language. As in wording/names.py. @param {string} name */
export function shownName(name) {
  return translations.get(name)?.[0] ?? name;
}

/** @param {number} value */
export function number(value) {
  return Number.isInteger(value) && value >= 0 && value < 1000 ? `${value}` : value.toLocaleString(LOCALE);
}

/** @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat(LOCALE).format(items);
}

/** @param {string} sentence @param {Record<string, string | number>} places */
function fill(sentence, places) {
  return sentence.replace(PLACE, (_, name) => String(places[name] ?? ""));
}
