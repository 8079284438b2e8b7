import type { Lane } from '@golare/store';
import type { ActiveGateway } from '../active-gateway.ts';
import { KeyedQueue } from '../keyed-queue.ts';

/** This many updates in hand at once are a crowd. Fewer are handled without asking whose they are. */
export const CROWD = 16;
/** Past this many, newcomers are no longer paced, which bounds the memory that they take. */
const MOST_IN_HAND = 10_000;

type CrowdGateParts = Pick<ActiveGateway, 'store' | 'settings' | 'pause' | 'report'>;

/**
 * Lets the updates of running games pass a crowd. The others are let in no faster than they could be
 * answered, since handling them sooner would only take the database and the CPU from the games.
 */
export class CrowdGate {
  readonly #gateway: CrowdGateParts;
  readonly #queues = new KeyedQueue<string>();
  #inHand = 0;
  #lookup: { chatIds: number[]; lanes: Promise<Record<number, Lane>> } | null = null;

  constructor(gateway: CrowdGateParts) {
    this.#gateway = gateway;
  }

  async run<T>(chatId: number, work: () => Promise<T>): Promise<T> {
    try {
      if (++this.#inHand > CROWD) await this.#awaitTurn(chatId);
      return await work();
    } finally {
      this.#inHand--;
    }
  }

  async #awaitTurn(chatId: number): Promise<void> {
    const { settings, pause } = this.#gateway;
    const lane = await this.#laneOf(chatId);
    if (lane === 'games') return;
    // Groups queue apart from people, so that a flood of DMs keeps no lobby from opening.
    const [groups, people] = [`${lane}/groups`, `${lane}/people`];
    await this.#queues.run(chatId < 0 ? groups : people, async () => {
      const sharing = [groups, people].filter((key) => this.#queues.has(key)).length;
      if (this.#inHand <= MOST_IN_HAND) await pause((1000 * sharing) / settings.rates.global);
    });
  }

  /** The updates of one batch share a lookup. If it fails, none of them is held back. */
  async #laneOf(chatId: number): Promise<Lane> {
    const { store, report } = this.#gateway;
    if (!this.#lookup) {
      const chatIds: number[] = [];
      const lanes = Promise.resolve().then(async () => {
        this.#lookup = null;
        return store.outbound.lanesOf(chatIds).catch((error: unknown) => {
          report(error, 'Could not tell players from strangers');
          return {};
        });
      });
      this.#lookup = { chatIds, lanes };
    }
    this.#lookup.chatIds.push(chatId);
    return (await this.#lookup.lanes)[chatId] ?? 'games';
  }
}
