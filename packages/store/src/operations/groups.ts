import { DEFAULT_LANGUAGE, dayPresetSchema, languageSchema, paceSchema } from '@golare/game/shapes';
import { z } from 'zod';
import type { CallFunction } from '../port.ts';
import { upgraded } from '../upgrades/upgrade.ts';
import { nothing } from './nothing.ts';

const settingsSchema = z.object({
  language: languageSchema.default(DEFAULT_LANGUAGE),
  pace: paceSchema.default('klassisk'),
  timeZone: z.string().default('Europe/Stockholm'),
  dayPreset: dayPresetSchema.default('daytime'),
  /** Until the group chooses one, the operator's length holds. */
  quickRoundSeconds: z.number().positive().optional(),
  callOuts: z.boolean().default(true),
  /** The pace that was last chosen, in the settings or for one game. A rematch has it. */
  lastPace: paceSchema.optional(),
  /** Who hosted the last game. They may change the settings until the next has a host. */
  lastHost: z.number().optional(),
});
export type GroupSettings = z.infer<typeof settingsSchema>;

const groupSchema = z.object({
  /** The current id, which differs from the one asked for after an upgrade to a supergroup. */
  chatId: z.number(),
  title: z.string().nullable(),
  /** Settings that cannot be read are the defaults, so that the group can still play. */
  settings: upgraded('groupSettings', settingsSchema.extend({ v: z.literal(1) })).catch(() => ({
    ...settingsSchema.parse({}),
    v: 1 as const,
  })),
});
export interface StoredGroup {
  chatId: number;
  title: string | null;
  settings: GroupSettings;
}

export interface GroupStore {
  /** A group that has saved nothing has the default settings. */
  load(chatId: number): Promise<StoredGroup>;
  save(change: {
    chatId: number;
    title?: string;
    settings?: Partial<GroupSettings>;
  }): Promise<void>;
  /** Notes whether the bot can hear the chat. True if that changes things for a live game. */
  setHearing(chatId: number, hearing: boolean): Promise<boolean>;
  move(upgrade: { from: number; to: number }): Promise<void>;
  /** When the chat came about by an upgrade to a supergroup, if it did. */
  upgradedAt(chatId: number): Promise<number | null>;
  /** Deletes all of a group. With `keepsAccess`, what decides whether it may play stays. */
  erase(chatId: number, options: { keepsAccess: boolean }): Promise<void>;
}

export function groupStore(call: CallFunction): GroupStore {
  return {
    load: async (chatId) =>
      (await call('load_group', { chatId }, groupSchema.nullable())) ?? {
        chatId,
        title: null,
        settings: settingsSchema.parse({}),
      },
    save: (change) => call('save_group', change, nothing),
    setHearing: (chatId, hearing) => call('set_hearing', { chatId, hearing }, z.boolean()),
    move: (upgrade) => call('move_chat', upgrade, nothing),
    upgradedAt: (chatId) => call('group_upgraded_at', { chatId }, z.number().nullable()),
    erase: (chatId, options) => call('erase_group', { chatId, ...options }, nothing),
  };
}
