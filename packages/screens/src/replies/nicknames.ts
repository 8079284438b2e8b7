import {
  MAX_NICKNAME_LENGTH,
  MAX_NICKNAMES,
  MIN_NICKNAME_LENGTH,
  type NicknameListRefusal,
} from '@golare/behavior/nicknames';
import type { Language } from '@golare/game';
import { button } from '../buttons.ts';
import type { Content } from '../draft.ts';
import { groupName, type NamedGroup } from '../group-name.ts';
import { nameHtml, paragraphs } from '../html.ts';
import { PACKS, type Pack } from '../languages/packs.ts';

/** The group that some nicknames hold in. */
export interface NicknameGroup extends NamedGroup {
  readonly language: Language;
}

/** Shows a player's nicknames in a group, and how to change or clear them. */
export function nicknameCard(group: NicknameGroup, names: readonly string[]): Content {
  const { chatId: chat, title, language } = group;
  const { nicknames: t } = PACKS[language];
  const where = groupName(language, title);
  if (names.length === 0) return { text: paragraphs(t.none(where), t.howTo(MAX_NICKNAMES)) };
  const listed = names.map(nameHtml).join(', ');
  return {
    text: paragraphs(t.known(where, listed), t.howTo(MAX_NICKNAMES)),
    buttons: [[button(t.clear, { kind: 'clearNicknames', chat })]],
  };
}

export function nicknamesRefused(
  { title, language }: NicknameGroup,
  refusal: NicknameListRefusal | { code: 'not_listening' },
): Content {
  const { nicknames: t } = PACKS[language];
  const reason = refusal.code === 'not_listening' ? t.notListening : reasonFor(refusal, t);
  return { text: `${t.unchanged(groupName(language, title))} ${reason}` };
}

function reasonFor(refusal: NicknameListRefusal, t: Pack['nicknames']): string {
  if (refusal.code === 'too_many') return t.tooMany(MAX_NICKNAMES);
  const name = nameHtml(refusal.nickname);
  switch (refusal.code) {
    case 'too_short':
      return t.tooShort(name, MIN_NICKNAME_LENGTH);
    case 'too_long':
      return t.tooLong(MAX_NICKNAME_LENGTH);
    case 'not_a_name':
      return t.notAName(name);
    case 'game_word':
      return t.gameWord(name);
    case 'ordinary_word':
      return t.ordinaryWord(name);
    case 'taken':
      return t.taken(name, nameHtml(refusal.holder));
  }
}
