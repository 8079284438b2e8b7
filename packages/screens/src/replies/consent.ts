import type { Language } from '@golare/game';
import { button } from '../buttons.ts';
import type { Button, Content } from '../draft.ts';
import { groupName, type NamedGroup } from '../group-name.ts';
import { paragraphs } from '../html.ts';
import { PACKS } from '../languages/packs.ts';
import type { Invitation } from '../start-links.ts';
import type { Tap } from '../taps.ts';

/** Whether a person lets Guzman listen in one group. */
export interface ListeningAnswer extends NamedGroup {
  readonly listen: boolean;
}

/** Asked before a first seat in a group. Either answer leads on to the seat. */
export function consentQuestion(language: Language, to: Invitation, title: string | null): Content {
  return {
    text: PACKS[language].joining.question(groupName(language, title)),
    buttons: answers(language, (answer) => ({ kind: 'consent', ...to, answer })),
  };
}

export function consentReceipt(language: Language, listen: boolean): Content {
  const { joining } = PACKS[language];
  return { text: listen ? joining.listening : joining.notListening };
}

/** Someone whom Guzman may listen to also hears that they can give him a nickname. */
export function seatedInLobby(language: Language, listen: boolean): Content {
  const { joining, nicknames } = PACKS[language];
  return { text: paragraphs(joining.seated, listen && nicknames.offer) };
}

export function privacyPolicy(language: Language, where: 'group' | 'private'): Content {
  const { privacy } = PACKS[language];
  return { text: paragraphs(privacy.policy, where === 'group' && privacy.inPrivate) };
}

/** The standing answer for one group, with the buttons that change it. */
export function consentSwitch(
  language: Language,
  { chatId, title, listen }: ListeningAnswer,
): Content {
  const { privacy } = PACKS[language];
  return {
    text: (listen ? privacy.listening : privacy.notListening)(groupName(language, title)),
    buttons: answers(language, (answer) => ({ kind: 'listen', chat: chatId, answer })),
  };
}

export function forgotten(language: Language, extent: 'everything' | 'chat'): Content {
  const { privacy } = PACKS[language];
  return { text: extent === 'everything' ? privacy.forgotten : privacy.forgottenChat };
}

function answers(language: Language, tap: (answer: 'yes' | 'no') => Tap): Button[][] {
  const { yes, no } = PACKS[language].joining;
  return [[button(yes, tap('yes')), button(no, tap('no'))]];
}
