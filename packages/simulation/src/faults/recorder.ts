import type { Commit, Effects, NewUpdate } from '@golare/store';
import type { ClockReadings } from './calendar.ts';
import { GameRecord, type LeaseRecord } from './game-record.ts';
import type { LastingFaultKind } from './lasting-faults.ts';

interface OutboundClaim {
  readonly row: number;
  readonly isGossip: boolean;
  /** The database already knew that the message had arrived. */
  readonly wasRecorded: boolean;
}

/** A new message that reached a chat, with the claim that it was sent under. */
export interface Delivery extends OutboundClaim, ClockReadings {
  readonly chatId: number;
}

/** A store call that the database has answered. */
export interface StoreCall {
  readonly caller: string;
  readonly name: string;
  readonly args: object;
  readonly answer: unknown;
  /** The caller got an error instead. */
  readonly isLost: boolean;
  readonly sent: ClockReadings;
  readonly landed: ClockReadings;
}

/** The true times between which a lasting fault lasted. */
export interface FaultPeriod {
  readonly kind: LastingFaultKind;
  /** The group that it hit, if it is of a kind that hits one. */
  readonly chatId: number;
  readonly from: number;
  readonly to: number;
}

/** As much of a person's update as the checks need. */
export interface SeenUpdate {
  readonly update_id: number;
  readonly message?: { readonly text?: string };
  readonly callback_query?: object;
}

interface ClaimedRow {
  readonly id: number;
  readonly chatId: number;
  readonly gameId: string | null;
  readonly priority: number;
}

const GOSSIP = 3;

/** What really happened at the servers, whatever the services came to believe. */
export class Recorder {
  readonly games = new Map<string, GameRecord>();
  readonly completions: { readonly id: number; readonly effects: Effects }[] = [];
  readonly deliveries: Delivery[] = [];
  readonly faultPeriods: FaultPeriod[] = [];
  /** The HTML that each message shows, by `chat/message`. */
  readonly shown = new Map<string, string>();
  /** The people's updates that the bot has confirmed, and when. */
  readonly confirmed = new Map<number, { readonly text?: string; readonly at: number }>();
  /** The updates whose chat line came to a game that was set aside. */
  readonly unheard = new Set<number>();
  readonly prompts: string[] = [];
  readonly logs: string[] = [];
  /** When each caller made each kind of store call. */
  readonly callTimes = new Map<string, number[]>();
  /** When each update was last settled. */
  readonly settledAt = new Map<number, number>();
  readonly #gamesByChat = new Map<number, GameRecord[]>();
  readonly #gamesByTask = new Map<number, string>();
  readonly #claims = new Map<string, OutboundClaim>();
  readonly #rows = new Map<number, ClaimedRow>();
  readonly #recorded = new Set<number>();
  #lease: LeaseRecord = { epoch: 0, since: { at: 0, clock: 0 } };

  /** The oldest is first. */
  gamesIn(chatId: number): readonly GameRecord[] {
    return this.#gamesByChat.get(chatId) ?? [];
  }

  sawStoreCall(call: StoreCall): void {
    const { caller, name, answer, landed } = call;
    const times = this.callTimes.get(`${caller} ${name}`) ?? [];
    this.callTimes.set(`${caller} ${name}`, times);
    times.push(landed.at);

    const { id } = call.args as { id: never };
    const game = this.games.get(id);
    const isApplied = (answer as { result?: string } | null)?.result === 'applied';
    if (name === 'golare_commit_command' && isApplied) this.#sawCommand(call);
    else if (name === 'golare_complete_task' && isApplied) this.#sawCompletion(call);
    else if (name === 'golare_claim_outbound' && !call.isLost) this.#sawClaim(call);
    else if (name === 'golare_finish_outbound') this.#sawFinish(call);
    else if (name === 'golare_settle_update') this.settledAt.set(id, landed.at);
    else if (name === 'golare_ingest_updates') this.#sawIngest(call);
    else if (name === 'golare_restore_game' && game) game.isSetAside = false;
    else if (name === 'golare_discard_game' && game) game.discardedAt ??= landed.at;
    else if (name === 'golare_set_game_aside' && game) {
      game.setAsideAt ??= landed.at;
      game.isSetAside = true;
    } else if (name === 'golare_claim_task' && answer) {
      this.#gamesByTask.set(id, (answer as { gameId: string }).gameId);
    } else if (name === 'golare_acquire_lease' && typeof answer === 'number') {
      this.#lease = { epoch: answer, since: landed };
    }
  }

  /** A gateway has one call at a time in each chat, so the chat tells which row a message is. */
  sawDelivery(caller: string, chatId: number, moment: ClockReadings): void {
    const claim = this.#claims.get(`${caller}/${chatId}`);
    if (!claim) throw new Error(`${caller} sent a message that it had not claimed`);
    this.deliveries.push({ ...claim, chatId, ...moment });
  }

  sawConfirmed({ update_id: id, message, callback_query: tap }: SeenUpdate, at: number): void {
    if (tap ?? message?.text) this.confirmed.set(id, { text: message?.text, at });
  }

  #sawIngest({ args }: StoreCall): void {
    for (const { id, line } of (args as { updates: NewUpdate[] }).updates) {
      if (line && this.gamesIn(line.chatId).at(-1)?.isSetAside) this.unheard.add(id);
    }
  }

  #sawClaim({ caller, answer }: StoreCall): void {
    for (const row of (answer as { rows: ClaimedRow[] }).rows) {
      this.#rows.set(row.id, row);
      this.#claims.set(`${caller}/${row.chatId}`, {
        row: row.id,
        isGossip: row.priority === GOSSIP,
        wasRecorded: this.#recorded.has(row.id),
      });
    }
  }

  #sawFinish({ args, landed }: StoreCall): void {
    const { id, outcome } = args as { id: number; outcome: string };
    if (outcome === 'shown') this.#recorded.add(id);
    if (outcome !== 'blocked') return;
    this.games.get(this.#rows.get(id)?.gameId ?? '')?.blockedAt.push(landed.at);
  }

  #sawCommand({ args, sent }: StoreCall): void {
    const command = { ...(args as Commit & { epoch: number }), sent, lease: this.#lease };
    const { game, opening, messages } = command;
    if (opening) {
      const opened = new GameRecord(command);
      this.games.set(game.id, opened);
      this.#gamesByChat.set(opening.chatId, [...this.gamesIn(opening.chatId), opened]);
    } else {
      this.games.get(game.id)?.commands.push(command);
    }
    this.games.get(game.id)?.owed.push(...messages);
  }

  #sawCompletion({ args }: StoreCall): void {
    const completion = args as Recorder['completions'][number];
    this.completions.push(completion);
    const game = this.games.get(this.#gamesByTask.get(completion.id) ?? '');
    game?.owed.push(...(completion.effects.messages ?? []));
  }
}
