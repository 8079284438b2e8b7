import { giveOrder, type OperatorParts } from '@golare/bot-gateway/orders';
import type { Language } from '@golare/game';
import { plural, UserError } from '@golare/runtime';
import { accessOf, type ListedGame, type Order } from '@golare/store';
import { chatIdIn, findGame, findGroup, groupName, groupsLike } from './find.ts';

/** Resolves if what cannot be undone may be done, and otherwise throws. */
export type Confirm = (warning: string) => Promise<void>;

/** What an order came to. */
export interface OrderReport {
  readonly message: string;
  /** How many unfinished games it reached. */
  readonly games: number;
  /** How many of its messages to players have not gone out. */
  readonly unsent: number;
}

/** It leaves room for a heading in one Telegram message. */
const LONGEST_ANNOUNCEMENT = 3000;

const REFUSALS: Partial<Record<string, string>> = {
  game_over: 'It has ended.',
  not_started: 'It is still a lobby.',
  paused: 'It is paused already.',
  not_paused: 'It is not paused.',
  closing: 'It is about to end.',
  new_bot: 'It is held until its players have started the new bot.',
  set_aside: 'It cannot be read, so it can only be mended or ended.',
};

const gameName = (game: ListedGame): string => `game ${game.id} in ${groupName(game)}`;

/** Does what an operator asks, to a game or a group that is named as they would name it. */
export class Operator {
  readonly #parts: OperatorParts;
  readonly #confirm: Confirm;

  constructor(parts: OperatorParts, confirm: Confirm) {
    this.#parts = parts;
    this.#confirm = confirm;
  }

  async pause(name: string): Promise<OrderReport> {
    const game = await findGame(this.#parts.store.directory, name);
    return { message: `Paused ${gameName(game)}.`, ...(await this.#play('pause', game)) };
  }

  async resume(name: string): Promise<OrderReport> {
    const game = await findGame(this.#parts.store.directory, name);
    return { message: `Resumed ${gameName(game)}.`, ...(await this.#play('resume', game)) };
  }

  async end(name: string): Promise<OrderReport> {
    const game = await findGame(this.#parts.store.directory, name);
    if (game.status !== 'ended') await this.#confirm(`This ends ${gameName(game)}, with no undo.`);
    return { message: `Ended ${gameName(game)}.`, ...(await this.#play('end', game)) };
  }

  /** An id is enough, so that a group can be blocked before it has been seen. */
  async block(name: string): Promise<OrderReport> {
    const { directory } = this.#parts.store;
    const chatId = chatIdIn(name);
    const group =
      chatId !== null && groupsLike(await directory.groups(), name).length === 0
        ? { chatId, title: null, isPlaying: false }
        : await findGroup(directory, name);
    if (group.isPlaying) await this.#confirm(`This also ends the game in ${groupName(group)}.`);
    const done = await this.#give({ type: 'block', chatId: group.chatId }, groupName(group));
    const ended = done.games > 0 ? ', and ended its game' : '';
    return { message: `Blocked ${groupName(group)}${ended}.`, ...done };
  }

  async unblock(name: string): Promise<OrderReport> {
    const { store, allowedChats } = this.#parts;
    const group = await findGroup(store.directory, name);
    if (!group.blocked)
      throw new UserError(`Cannot unblock ${groupName(group)}. It is not blocked.`);
    const done = await this.#give({ type: 'unblock', chatId: group.chatId }, groupName(group));
    const isAllowed = accessOf({ ...group, blocked: false }, allowedChats) === 'allowed';
    const caveat = isAllowed ? '' : ' It is not in ALLOWED_CHATS, so it still cannot play.';
    return { message: `Unblocked ${groupName(group)}.${caveat}`, ...done };
  }

  async erase(name: string): Promise<OrderReport> {
    const { directory } = this.#parts.store;
    const group = await findGroup(directory, name);
    const unfinished = group.isPlaying ? ' (one unfinished)' : '';
    const what = `${groupName(group)} with its ${plural(group.games, 'game')}${unfinished}, record and settings`;
    await this.#confirm(`This erases ${what}.`);
    // The game gets to say that it is over, since erasing also takes its unsent messages.
    const [game] = await directory.games({ chatIds: [group.chatId], limit: 1 });
    const ended = game && game.status !== 'ended' ? await this.#play('end', game) : null;
    await this.#give({ type: 'erase', chatId: group.chatId }, groupName(group));
    const untold = ended?.unsent ? ' Its players may not have been told that the game ended.' : '';
    const blocked = group.blocked ? ' It stays blocked.' : '';
    return { message: `Erased ${what}.${untold}${blocked}`, games: ended?.games ?? 0, unsent: 0 };
  }

  async announce(words: string, language?: Language): Promise<OrderReport> {
    const text = words.trim();
    if (text.length === 0 || text.length > LONGEST_ANNOUNCEMENT) {
      throw new UserError(`Give an announcement of 1 to ${LONGEST_ANNOUNCEMENT} characters.`);
    }
    const done = await this.#give({ type: 'announce', text, language }, 'this');
    const message = done.games
      ? `Announced to ${plural(done.games, 'game')}.`
      : 'There is no game to tell.';
    return { message, ...done };
  }

  #play(type: 'pause' | 'resume' | 'end', game: ListedGame): Promise<Omit<OrderReport, 'message'>> {
    return this.#give({ type, gameId: game.id }, gameName(game));
  }

  async #give(order: Order, subject: string): Promise<Omit<OrderReport, 'message'>> {
    const { outcome, untilSent } = await giveOrder(this.#parts, order);
    if (outcome.result === 'done') return { games: outcome.games, unsent: await untilSent() };
    const why =
      outcome.result === 'failed'
        ? `It failed: ${outcome.error}`
        : (REFUSALS[outcome.code] ?? `The rules refuse it (${outcome.code}).`);
    throw new UserError(`Cannot ${order.type} ${subject}. ${why}`);
  }
}
