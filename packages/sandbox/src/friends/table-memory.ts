import type { PublicView, Vote } from '@golare/game';
import type { GroupLine } from './listener.ts';
import { SuspectTally } from './suspect-tally.ts';

/** What the friends remember of one game's chat. People are known by their user ids. */
export class TableMemory {
  /** Those who have said that they are Högra Hand. */
  readonly claimants = new Set<number>();
  readonly suspectTally = new SuspectTally();
  /** By ballot, the vote that each person last promised. */
  readonly #promises = new Map<string, Map<number, Vote>>();
  /** By writer and subject, whether the latest word was an accusation. */
  readonly #opinions = new Map<string, boolean>();
  readonly #done = new Set<string>();

  /** Notes what a line states. `view` is the game as it stood when the line was written. */
  note({ message, reading }: GroupLine, view: PublicView): void {
    if (view.status !== 'running') return;
    const isBallotAhead = view.phase.step === 'nomination' || view.phase.step === 'vote';
    for (const { kind, about, value } of reading.statements) {
      if (kind === 'claims_role' && value === 'hogra_hand') this.claimants.add(message.from.id);
      if (kind === 'accuses' || kind === 'vouches' || kind === 'reports_spaning') {
        this.#opinions.set(`${message.from.id} ${about}`, kind === 'accuses' || value === 'golare');
      }
      if (isBallotAhead && (value === 'ja' || value === 'nej')) {
        this.#promisesFor(view.round, view.attempt).set(message.from.id, value);
      }
    }
  }

  /** Whether one person's latest word on another was an accusation, if they have said any. */
  suspects(writer: number, subject: number): boolean | undefined {
    return this.#opinions.get(`${writer} ${subject}`);
  }

  /** The seats that promised one vote on a closed ballot, and cast the other. */
  promiseBreakers(view: PublicView, round: number, attempt: number): number[] {
    const votes = view.rounds[round - 1]?.attempts[attempt - 1]?.votes ?? [];
    const promises = this.#promisesFor(round, attempt);
    return view.seats.flatMap(({ seat, userId, standIn }) => {
      const promised = userId === null || standIn ? undefined : promises.get(userId);
      return promised && votes[seat] && votes[seat] !== promised ? seat : [];
    });
  }

  /** Tells whether this is the first time in the game that it is asked about `what`. */
  isFirst(what: string): boolean {
    return !this.#done.has(what) && Boolean(this.#done.add(what));
  }

  #promisesFor(round: number, attempt: number): Map<number, Vote> {
    const key = `${round}/${attempt}`;
    const promises = this.#promises.get(key) ?? new Map<number, Vote>();
    this.#promises.set(key, promises);
    return promises;
  }
}
