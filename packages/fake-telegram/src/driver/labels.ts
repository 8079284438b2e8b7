import type { ChatMessage } from '../telegram/chat.ts';
import type { InlineButton } from '../telegram/keyboard.ts';

/** A button's words, with or without the emoji around them, or a pattern. */
export type Label = string | RegExp;

/** The labels that the game's buttons and results are known by, in every language. */
export const LABELS = {
  join: /Gå med|Join/,
  start: /\bStarta?\b/,
  addStandIn: /Lägg till inhoppare|Add stand-in/,
  kameleont: /Kameleont|Chameleon/,
  mullvad: /Mullvad|Mole/,
  livvakt: /Livvakt|Bodyguard/,
  listen: /Ja, lyssna|Yes, listen/,
  dontListen: /Nej, lyssna inte|No, don['’]t listen/,
  confirm: /Bekräfta|Confirm/,
  yes: /^\P{L}*(JA|YES)\P{L}*$/u,
  no: /^\P{L}*(NEJ|NO)\P{L}*$/u,
  secure: /Säkra|Secure/,
  snitch: /Gola\b|Snitch/,
  ready: /^\P{L}*(Klar|Ready)\P{L}*$/u,
  partners: /Kumpanerna|My partners/,
  rematch: /Revansch|Rematch/,
  role: /^\P{L}*(?:Din roll|Your role): (.+)/u,
  liganWins: /Ligan vinner|The Gang wins/,
  ainaWins: /Aina vinner|The Cops win/,
} as const;

export const SIDE_COMMANDS = {
  sv: { relay: '/viska', watch: '/spana', investigate: '/spaning' },
  en: { relay: '/whisper', watch: '/watch', investigate: '/investigate' },
} as const;

export function matches(text: string, label: Label): boolean {
  return typeof label === 'string' ? text.includes(label) : label.test(text);
}

/** The best match: `Ali` finds `✅ Ali` before `Alice`. */
export function findButton(message: ChatMessage, label: Label): InlineButton | undefined {
  const found = message.buttons.flat().filter((button) => matches(button.text, label));
  return found.find((button) => bare(button.text) === label) ?? found[0];
}

/** The roles that these messages tell their reader, oldest first, such as `Golare`. */
export function rolesToldIn(messages: readonly ChatMessage[]): string[] {
  return messages.flatMap(({ text }) => LABELS.role.exec(text)?.[1] ?? []).map(bare);
}

/** A label without the marks, emoji and direction controls around it. */
export function bare(label: string): string {
  return label.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, '');
}
