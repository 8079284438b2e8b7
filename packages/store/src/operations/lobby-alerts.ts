import { z } from 'zod';
import type { CallFunction } from '../port.ts';
import { nothing } from './nothing.ts';

const groupSchema = z.object({ chatId: z.number(), title: z.string().nullable() });

/** Who wants a DM when a lobby opens. The commit that opens one adds those messages. */
export interface LobbyAlertStore {
  /** Only someone whom the bot has met in private can switch one on. */
  switch(alert: { chatId: number; userId: number; on: boolean }): Promise<void>;
  /** The groups whose lobbies a person is told of. */
  of(userId: number): Promise<z.infer<typeof groupSchema>[]>;
}

export function lobbyAlertStore(call: CallFunction): LobbyAlertStore {
  return {
    switch: (alert) => call('switch_lobby_alert', alert, nothing),
    of: (userId) => call('lobby_alerts_of', { userId }, z.array(groupSchema)),
  };
}
