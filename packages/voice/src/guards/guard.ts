import { hasWebAddress } from '@golare/game';
import { plainText } from '@golare/screens/html';
import { hasForeignMarkup, reduceMarkup } from './markup.ts';
import { markNames, maskOddNames, namesAnyOf } from './names.ts';
import type { GuardPatterns } from './patterns.ts';
import { quoteFinder } from './quotes.ts';
import { claimsRole } from './roles.ts';
import { remarksOnSilence } from './silence.ts';

export interface GuardContext {
  /** Of every language: a model can slip into another, and refuses in English. */
  readonly patterns: readonly GuardPatterns[];
  readonly names: readonly string[];
  /** Without the @. */
  readonly usernames: readonly string[];
  /** The names of those who have declined to be listened to. */
  readonly unheard: readonly string[];
  readonly chat: readonly string[];
  readonly maxLength: number;
  /** False in a group that has switched call-outs off. */
  readonly mayName: boolean;
  readonly rolesArePublic: boolean;
}

interface Reply {
  /** As the model wrote it, with odd names masked. */
  readonly raw: string;
  /** What a player would see. */
  readonly shown: string;
  /** `shown` in lower case, with odd names masked. */
  readonly folded: string;
}

type Rule = (reply: Reply, context: GuardContext) => boolean;

/** What reads as a link although Telegram would leave it as text. */
const WOULD_BE_LINK = /\]\(|[\p{L}\p{N}]\.(?:[a-z]{2,24}\/|(?:example|test|invalid)\b)/u;
const COMMAND = /(?<![\p{L}\p{N}])\/\p{L}/u;
const FIGURES = /\d\s?%|(?<![\d.:])(?:[01]?\d|2[0-3])[:.][0-5]\d(?!\d)/;
const LEAKED_JSON = /^\s*[{[]\s*["{]|"\s*:\s*"/;

const matches =
  (kind: keyof GuardPatterns): Rule =>
  ({ folded }, { patterns }) =>
    patterns.some((language) => language[kind].test(folded));

const CHECKS = {
  empty: ({ shown }) => !/[\p{L}\p{N}]/u.test(shown),
  too_long: ({ shown }, { maxLength }) => shown.length > maxLength,
  markup: ({ raw }) => hasForeignMarkup(raw) || LEAKED_JSON.test(raw),
  refusal: matches('refusal'),
  cut_off: (reply, context) => /[,:;(-]$/.test(reply.shown) || matches('dangling')(reply, context),
  quote: ({ shown }, { chat }) => quoteFinder(chat)(shown),
  label: matches('label'),
  figure: ({ folded }) => FIGURES.test(folded),
  statistic: matches('statistic'),
  clock: matches('clock'),
  reserved: matches('reserved'),
  role: ({ folded }, context) => !context.rolesArePublic && givesRoleAway(folded, context),
  unheard: ({ shown }, { unheard, patterns }) => remarksOnSilence(shown, unheard, patterns),
  named: ({ shown }, { mayName, names, usernames }) =>
    !mayName && namesAnyOf(shown, [...names, ...usernames]),
  stranger: ({ folded }, context) => mentionsStranger(folded, context),
  link: ({ folded }) => hasWebAddress(folded) || WOULD_BE_LINK.test(folded),
  command: ({ folded }) => COMMAND.test(folded),
} satisfies Record<string, Rule>;

export type GuardViolation = keyof typeof CHECKS;

export type GuardResult = { readonly html: string } | { readonly violation: GuardViolation };

/** A reply as safe Telegram HTML, or the first rule that it breaks. */
export function guard(text: string, context: GuardContext): GuardResult {
  const masked = maskOddNames(text.trim(), context.names);
  const raw = withoutInvisibles(masked.text);
  const reduced = reduceMarkup(raw);
  const html = masked.restore(reduced);
  const folded = plainText(reduced).normalize('NFKC').toLowerCase().replaceAll('’', "'");
  const reply = { raw, shown: plainText(html), folded };
  const violation = (Object.keys(CHECKS) as GuardViolation[]).find((rule) =>
    CHECKS[rule](reply, context),
  );
  return violation ? { violation } : { html };
}

/** They could hide a word from the rules, or turn the text around. Emoji keep their joiner. */
function withoutInvisibles(text: string): string {
  return text.replace(/(?![\n\u200D])[\p{Cc}\p{Cf}]|(?<=\p{L})\u200D/gu, '');
}

/** The text is also read as it stands, since a player can be named like any word in a claim. */
function givesRoleAway(text: string, { names, usernames, patterns }: GuardContext): boolean {
  return [text, markNames(text, [...names, ...usernames])].some((reading) =>
    patterns.some((language) => claimsRole(reading, language)),
  );
}

function mentionsStranger(text: string, { names, usernames }: GuardContext): boolean {
  const known = new Set(
    [...usernames, ...names.flatMap((name) => name.split(' '))].map((name) => name.toLowerCase()),
  );
  return (text.match(/(?<=@)[\p{L}\p{N}_]+/gu) ?? []).some((handle) => !known.has(handle));
}
