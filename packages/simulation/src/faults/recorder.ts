import type { GameEvent, GameState } from '@golare/game';
import type { Commit, Effects, NewMessage } from '@golare/store';

/** A command that the database applied. */
export interface AppliedCommand extends Commit {
  readonly now: number;
  readonly epoch: number;
  /** The newest lease when it landed. */
  readonly lease: LeaseRecord;
}

interface LeaseRecord {
  readonly epoch: number;
  readonly since: number;
}

interface OutboundClaim {
  readonly row: number;
  readonly isGossip: boolean;
  /** The database already knew that the message had arrived. */
  readonly wasRecorded: boolean;
}

/** A new message that reached a chat, with the claim that it was sent under. */
export interface Delivery extends OutboundClaim {
  readonly chatId: number;
  readonly at: number;
}

/** A store call that the database has answered. */
export interface StoreCall {
  readonly caller: string;
  readonly name: string;
  readonly args: object;
  readonly answer: unknown;
  /** The caller got an error instead. */
  readonly isLost: boolean;
  readonly at: number;
}

interface ClaimedRows {
  readonly rows: { id: number; chatId: number; priority: number }[];
}

const GOSSIP = 3;

/** What really happened at the servers, whatever the services came to believe. */
export class Recorder {
  readonly commands: AppliedCommand[] = [];
  readonly completions: { readonly id: number; readonly effects: Effects }[] = [];
  /** In the order that they were committed. */
  readonly owed: (NewMessage & { readonly at: number })[] = [];
  readonly deliveries: Delivery[] = [];
  /** The HTML that each message shows, by `chat/message`. */
  readonly shown = new Map<string, string>();
  /** The people's updates that the bot has confirmed, and when. */
  readonly confirmed = new Map<number, { readonly text?: string; readonly at: number }>();
  readonly prompts: string[] = [];
  readonly logs: string[] = [];
  /** When each caller made each kind of store call. */
  readonly callTimes = new Map<string, number[]>();
  readonly #claims = new Map<string, OutboundClaim>();
  readonly #recorded = new Set<number>();
  #lease: LeaseRecord = { epoch: 0, since: 0 };

  get state(): GameState | undefined {
    return this.commands.at(-1)?.game.state;
  }

  latest<Type extends GameEvent['type']>(
    type: Type,
  ): Extract<GameEvent, { type: Type }> | undefined {
    const events = this.commands.flatMap((command) => command.events);
    return events.findLast(
      (event): event is Extract<GameEvent, { type: Type }> => event.type === type,
    );
  }

  sawStoreCall(call: StoreCall): void {
    const { caller, name, args, answer, at } = call;
    // A backlog is settled in a burst, so only the calls about one update make a loop.
    const subject = name === 'golare_settle_update' ? ` ${(args as { id: number }).id}` : '';
    const kind = `${caller} ${name}${subject}`;
    const times = this.callTimes.get(kind) ?? [];
    this.callTimes.set(kind, times);
    times.push(at);

    if (name === 'golare_acquire_lease' && typeof answer === 'number') {
      this.#lease = { epoch: answer, since: at };
    } else if (name === 'golare_claim_outbound' && !call.isLost) {
      for (const { id, chatId, priority } of (answer as ClaimedRows).rows) {
        const claim = {
          row: id,
          isGossip: priority === GOSSIP,
          wasRecorded: this.#recorded.has(id),
        };
        this.#claims.set(`${caller}/${chatId}`, claim);
      }
    } else if (name === 'golare_finish_outbound') {
      const { id, outcome } = args as { id: number; outcome: string };
      if (outcome === 'shown') this.#recorded.add(id);
    } else if ((answer as { result?: string } | null)?.result === 'applied') {
      this.#sawCommit(call);
    }
  }

  /** A gateway has one call at a time in each chat, so the chat tells which row a message is. */
  sawDelivery(caller: string, chatId: number, at: number): void {
    const claim = this.#claims.get(`${caller}/${chatId}`);
    if (!claim) throw new Error(`${caller} sent a message that it had not claimed`);
    this.deliveries.push({ ...claim, chatId, at });
  }

  #sawCommit({ name, args, at }: StoreCall): void {
    const owe = (messages: readonly NewMessage[] = []): void =>
      void this.owed.push(...messages.map((message) => ({ ...message, at })));
    if (name === 'golare_commit_command') {
      const command = { ...(args as AppliedCommand), lease: this.#lease };
      this.commands.push(command);
      owe(command.messages);
    } else {
      const completion = args as Recorder['completions'][number];
      this.completions.push(completion);
      owe(completion.effects.messages);
    }
  }
}
