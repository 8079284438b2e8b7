/** The one list of languages. Each table of packs is typed by it, so a missing pack is an error. */
export const LANGUAGES = ['sv', 'en'] as const;

export type Language = (typeof LANGUAGES)[number];

/** The language of a group that has not chosen, and of a DM that is about no game. */
export const DEFAULT_LANGUAGE: Language = 'sv';
