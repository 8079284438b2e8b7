import { LANGUAGES, type Language } from '@golare/game';
import { PACKS } from './languages/packs.ts';

/** What Telegram shows of the bot before anyone has written to it. Both texts are plain. */
export interface BotProfile {
  readonly language: Language;
  /** In an empty chat with the bot, at most 512 characters. */
  readonly description: string;
  /** On its profile and in links to it, at most 120. */
  readonly shortDescription: string;
}

export function botProfiles(): BotProfile[] {
  return LANGUAGES.map((language) => ({ language, ...PACKS[language].guide.profile }));
}
