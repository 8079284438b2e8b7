import {
  type Attempt,
  type PublicSeat,
  type PublicView,
  type TableSize,
  tableSize,
  type Vote,
} from '@golare/game';
import { escapeHtml, isolate, mentionHtml } from './html.ts';
import { type Pack, packsFor } from './languages/packs.ts';
import { playerName, playerNameHtml } from './player-name.ts';
import { timeHtml } from './time-text.ts';

const STAND_IN_MARK = '🤖';

/** What one audience may see of a game, and the words to say it with. Screens get nothing else. */
export class ScreenContext<View extends PublicView = PublicView> {
  readonly view: View;
  readonly t: Pack;

  constructor(view: View) {
    this.view = view;
    this.t = packsFor(view.rules)[view.language];
  }

  get everyone(): number[] {
    return this.view.seats.map(({ seat }) => seat);
  }

  /** The rules for this game's number of seats. A lobby may have too few to have any. */
  get table(): TableSize {
    return tableSize(this.view.rules, this.view.seats.length);
  }

  seat(index: number): PublicSeat {
    const seat = this.view.seats[index];
    if (!seat) throw new RangeError(`Game ${this.view.id} has no seat ${index}`);
    return seat;
  }

  /** A seat's name as plain text, for a button. */
  label(index: number): string {
    return playerName(this.seat(index).label) + this.#mark(index);
  }

  name(index: number): string {
    return this.personName(index) + this.#mark(index);
  }

  /** A name without the stand-in's mark, for a sentence about the person. */
  personName(index: number): string {
    return playerNameHtml(this.seat(index).label);
  }

  names(seats: readonly number[]): string {
    return seats.map((seat) => this.name(seat)).join(', ') || this.t.words.nobody;
  }

  /** Names that are not bold, for a long list: Telegram formats at most 100 parts of a message. */
  plainNames(seats: readonly number[]): string {
    return seats.map((seat) => escapeHtml(isolate(this.label(seat)))).join(', ');
  }

  /** A name that notifies its owner, unless a stand-in plays for them. */
  mention(index: number): string {
    const { label, userId, standIn } = this.seat(index);
    return standIn || userId === null ? this.name(index) : mentionHtml(playerName(label), userId);
  }

  mentions(seats: readonly number[]): string {
    return seats.map((seat) => this.mention(seat)).join(', ');
  }

  /** The seats that cast a vote on a closed ballot. Null gives those that cast none. */
  voters({ votes }: Pick<Attempt, 'votes'>, vote: Vote | null): number[] {
    return this.everyone.filter((seat) => votes[seat] === vote);
  }

  time(at: number): string {
    const { timeZone, pace } = this.view;
    const detail = pace === 'snabb' ? 'seconds' : 'weekday';
    return timeHtml(at, { locale: this.t.words.locale, timeZone, detail });
  }

  /** "By Friday 12:00". A pause or a hold has no deadline to show. */
  by(deadline: number): string {
    const { words, holds } = this.t;
    if (this.view.hold) return holds.whileHeld;
    return this.view.status === 'paused' ? words.whilePaused : words.by(this.time(deadline));
  }

  /** Adds how to open another game, unless the operator ended this one and may have blocked the group. */
  withNewGameHint(text: string): string {
    return this.view.ending?.reason === 'stopped' ? text : `${text} ${this.t.ending.again}`;
  }

  #mark(index: number): string {
    return this.seat(index).standIn ? ` ${STAND_IN_MARK}` : '';
  }
}
