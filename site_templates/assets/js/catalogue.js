/** The sentences that scripts say. English needs none; for any other wording, the build replaces this file. */

/** @type {{locale: string, pluralForms: number[], translations: Record<string, string[]>}} */
export const catalogue = { locale: "en-GB", pluralForms: [], translations: {} };
