import type { ChatMessage, InlineButton, Person } from '@golare/fake-telegram';
import { bare, findButton, LABELS } from '@golare/fake-telegram';
import { PACKS } from '../languages/packs.ts';

const FEWEST_OTHER_SEATS = 3;

export function isPicker(message: ChatMessage): boolean {
  return findButton(message, LABELS.confirm) !== undefined;
}

export function isBallot(message: ChatMessage): boolean {
  return findButton(message, LABELS.yes) !== undefined;
}

export function isSecretAction(message: ChatMessage): boolean {
  return findButton(message, LABELS.snitch) !== undefined;
}

/** Tells whether a DM is Sista Chansen's picker. Side actions list the seats too, so the text counts. */
export function isLastChance(message: ChatMessage): boolean {
  return (
    Object.values(PACKS).some(({ lastChance }) => lastChance.test(message.text)) &&
    seatButtons(message).length >= FEWEST_OTHER_SEATS
  );
}

export function isOpening({ text }: ChatMessage): boolean {
  return Object.values(PACKS).some(({ opening }) => opening.test(text));
}

export function isDebrief({ text }: ChatMessage): boolean {
  return Object.values(PACKS).some(({ debrief }) => debrief.test(text));
}

export function seatButtons(picker: ChatMessage): InlineButton[] {
  return picker.buttons.flat().filter(({ text }) => !LABELS.confirm.test(text));
}

/** A picker's seats, with these people's first. */
export function seatsPreferring(picker: ChatMessage, people: readonly Person[]): InlineButton[] {
  const preferred = people.flatMap((person) => findButton(picker, person.name) ?? []);
  return [...new Set([...preferred, ...seatButtons(picker)])];
}

/**
 * Who may be a picker's Capo. Namesakes all may, and so may those whose names the bot has had to
 * replace. Letting each of them try is harmless, since a tap out of turn changes nothing.
 */
export function possibleCapos(picker: ChatMessage, people: readonly Person[]): Person[] {
  const lines = picker.text.split('\n').filter((line) => line.includes('Capo'));
  const line = lines.find((candidate) => bare(candidate).startsWith('Capo')) ?? picker.text;
  const named = people.filter(({ name }) => line.includes(name));
  return named.length > 0 ? named : people.filter(({ name }) => !findButton(picker, name));
}
