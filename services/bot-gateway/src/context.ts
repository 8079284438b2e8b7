import type { Command, GameEvent, GameState, LobbySetup, Refusal } from '@golare/game';
import type { Logger } from '@golare/runtime';
import type { Content } from '@golare/screens';
import type { Player, Store, StoredGame } from '@golare/store';
import type { Context } from 'grammy';
import type { MemberLookup } from './telegram/member-lookup.ts';

/** A command's result. One that is replayed after it was applied succeeds with no events. */
export type CommandResult =
  | { readonly ok: true; readonly state: GameState; readonly events: readonly GameEvent[] }
  | { readonly ok: false; readonly refusal: Refusal };

export interface TapAnswer {
  /** The answer is plain text of at most 200 characters. */
  readonly text?: string;
  readonly alert?: boolean;
  readonly url?: string;
}

/**
 * What a feature may do. It never sends through `api` itself: all that it says goes to the one
 * sender, when the handler has ended. A handler that throws is run again, with nothing said.
 */
export interface GameFlavor {
  readonly store: Pick<
    Store,
    'games' | 'players' | 'groups' | 'tipsAndNames' | 'record' | 'lobbyAlerts'
  >;
  readonly log: Logger;
  /** The length of a snabb round in a group that has chosen none. */
  readonly defaultRoundSeconds: number;
  now(): number;
  /** Loads a game by its id, ended or not. It is usually cached. */
  game(id: string): Promise<StoredGame | null>;
  /** Asks Telegram about a member, and gives null if it refuses to say. */
  readonly member: MemberLookup;
  /** Decides a command and commits all that follows from it. An unknown game is `game_over`. */
  play(gameId: string, command: Command): Promise<CommandResult>;
  /**
   * Opens a lobby in this chat and topic, and sends `alertFor` it to those who have asked. A group
   * with a game gets `already_started`.
   */
  openLobby(
    setup: Omit<LobbySetup, 'id'>,
    alertFor: (gameId: string) => Content,
  ): Promise<CommandResult>;
  /** Replies in this chat and topic, or in another chat. */
  say(content: Content, chatId?: number): void;
  /** Edits the tapped menu. A game's own messages are edited through its drafts instead. */
  replace(content: Content): void;
  /** Edits an earlier menu in the sender's private chat. */
  replaceInPrivate(messageId: number, content: Content): void;
  /** Loads the sender's stored row. It is read once an update, so it shows no later change. */
  storedSender(): Promise<Player | null>;
  /** Loads what the sender has begun in private and not finished. It is null if there is nothing. */
  dialog(): Promise<unknown>;
  /** Sets the sender's dialog. It is saved together with the replies. */
  setDialog(dialog: { v: number } | null): void;
  /** Sets the tap's answer. A tap that no feature answers is told that its button is old. */
  answer(answer: TapAnswer): void;
  /** Records that someone has blocked the bot, and gives their seats to stand-ins. */
  losePlayer(userId: number): Promise<void>;
  /** Ends the game, purges the chat and stops sending, since the bot is out of this group. */
  loseGroup(): Promise<void>;
}

export type GameContext = Context & GameFlavor;
