import { type Language, notablePartners, type OwnRecord } from '@golare/game';
import { button } from '../buttons.ts';
import type { Content } from '../draft.ts';
import { groupName, type NamedGroup } from '../group-name.ts';
import { lines, paragraphs } from '../html.ts';
import { PACKS } from '../languages/packs.ts';
import { titleLabel } from '../titles.ts';
import { someNames } from './season.ts';

/** A person's answer about the record in one group. It is null until they have given one. */
export interface RecordAnswer extends NamedGroup {
  readonly keepsRecord: boolean | null;
}

/** Answers /statistik in private, group by group. */
export function ownRecordReply(language: Language, records: readonly OwnRecord[]): Content {
  const texts = records.map((record) => recordText(language, record));
  return { text: paragraphs(...texts) || PACKS[language].record.none };
}

/** The question or the standing answer, with the buttons that settle it, under what is stored. */
export function recordSwitch(language: Language, answer: RecordAnswer, own?: OwnRecord): Content {
  const { keep, stayOut } = PACKS[language].record;
  const chat = answer.chatId;
  return {
    text: paragraphs(own && recordText(language, own), recordReceipt(language, answer).text),
    buttons: [
      [button(keep, { kind: 'keepRecord', chat, answer: 'yes' })],
      [button(stayOut, { kind: 'keepRecord', chat, answer: 'no' })],
    ],
  };
}

export function recordReceipt(language: Language, { title, keepsRecord }: RecordAnswer): Content {
  const { question, kept, stayingOut } = PACKS[language].record;
  const answered = keepsRecord ? kept : stayingOut;
  return { text: (keepsRecord === null ? question : answered)(groupName(language, title)) };
}

function recordText(language: Language, own: OwnRecord): string {
  const t = PACKS[language];
  const partners = notablePartners(own);
  return lines(
    t.record.heading(groupName(language, own.title)),
    t.record.total(own),
    ...(['ligan', 'aina'] as const).map(
      (side) =>
        own.sides[side].games > 0 && t.record.onSide[side](t.season.winsOf(own.sides[side])),
    ),
    ...(['best', 'worst'] as const).map((kind) => {
      const [first] = partners[kind];
      return first && t.record.partners[kind](someNames(t, partners[kind]), t.season.winsOf(first));
    }),
    own.titles.length > 0 && t.titles.kept(own.titles.map((one) => titleLabel(t, one)).join(', ')),
  );
}
