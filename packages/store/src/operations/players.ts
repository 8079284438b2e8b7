import { z } from 'zod';
import type { CallFunction } from '../port.ts';
import { upgradedUnparsed } from '../upgrades/upgrade.ts';
import { nothing } from './nothing.ts';

const playerSchema = z.object({
  /** The bot can send them a DM. */
  reachable: z.boolean(),
  /** A half-finished side action, parsed by the feature that saved it. */
  dialog: upgradedUnparsed('dialog'),
});
export type Player = z.infer<typeof playerSchema>;

const consentSchema = z.object({
  chatId: z.number(),
  title: z.string().nullable(),
  listen: z.boolean(),
  /** Whether their results may outlive their games. Null until they have answered. */
  keepsRecord: z.boolean().nullable(),
});
export type Consent = z.infer<typeof consentSchema>;

export interface PlayerStore {
  /** Null until they have written to the bot in private. */
  load(userId: number): Promise<Player | null>;
  /** Notes that the bot can write to them. */
  meet(person: { userId: number; username?: string }): Promise<void>;
  /** Notes that it no longer can. */
  lose(userId: number): Promise<void>;
  /** Makes the active bot the one that all is stored for. Under a new one nobody is reachable. */
  adoptBot(): Promise<void>;
  /** The ids of all who have a dialog. */
  inDialog(): Promise<number[]>;
  /** One entry for each group in which they have answered. */
  consents(userId: number): Promise<Consent[]>;
  /** Saying no erases what was heard from them in that group. */
  saveConsent(consent: { chatId: number; userId: number; listen: boolean }): Promise<void>;
  /**
   * Withdraws every consent and erases chat, counters, notes and results. True if all else about
   * them went too; false if it goes when the games that name them have ended.
   */
  forget(userId: number): Promise<boolean>;
}

export function playerStore(call: CallFunction): PlayerStore {
  return {
    load: (userId) => call('load_player', { userId }, playerSchema.nullable()),
    meet: (person) => call('meet_player', person, nothing),
    lose: (userId) => call('lose_player', { userId }, nothing),
    adoptBot: () => call('adopt_bot', {}, nothing),
    inDialog: () => call('people_in_dialog', {}, z.array(z.number())),
    consents: (userId) => call('consents_of', { userId }, z.array(consentSchema)),
    saveConsent: (consent) => call('save_consent', consent, nothing),
    forget: (userId) => call('forget_player', { userId }, z.boolean()),
  };
}
