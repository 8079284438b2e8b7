import type { Command, GameEvent, GameState, LobbySetup, Refusal } from '@golare/game';
import type { Logger } from '@golare/runtime';
import type { Content } from '@golare/screens';
import type { Store, StoredGame } from '@golare/store';
import type { Context } from 'grammy';

/** A command that was applied before, and is now replayed after a crash, succeeds with no events. */
export type Played =
  | { readonly ok: true; readonly state: GameState; readonly events: readonly GameEvent[] }
  | { readonly ok: false; readonly refusal: Refusal };

export interface TapAnswer {
  /** Plain text, at most 200 characters. */
  readonly text?: string;
  readonly alert?: boolean;
  readonly url?: string;
}

/**
 * What a feature may do. It never sends through `api` itself: all that it says goes to the one
 * sender, when the handler has ended. A handler that throws is run again, with nothing said.
 */
export interface GameFlavor {
  readonly store: Pick<Store, 'games' | 'players' | 'groups'>;
  readonly log: Logger;
  now(): number;
  /** A game by its id, ended or not. Usually costs no query. */
  game(id: string): Promise<StoredGame | null>;
  /** Decides a command and commits all that follows from it. An unknown game is `game_over`. */
  play(gameId: string, command: Command): Promise<Played>;
  /** Opens a lobby in this chat and topic. Refused as `already_started` if the group has a game. */
  openLobby(setup: Omit<LobbySetup, 'id' | 'quickRoundSeconds'>): Promise<Played>;
  /** Replies in this chat and topic, or in another chat. */
  say(content: Content, chatId?: number): void;
  /** Edits the tapped message. For menus: a game's own messages are edited through its drafts. */
  replace(content: Content): void;
  /** Sets the tap's answer. A tap that no feature answers is told that its button is old. */
  answer(answer: TapAnswer): void;
  /** Someone blocked the bot: notes it, and has their seats covered. */
  losePlayer(userId: number): Promise<void>;
  /** The bot is out of this group: ends its game, purges the chat and stops sending there. */
  loseGroup(): Promise<void>;
}

export type GameContext = Context & GameFlavor;
