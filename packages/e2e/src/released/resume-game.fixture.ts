import { workerService } from '@golare/analysis-worker';
import { gatewayService } from '@golare/bot-gateway';
import {
  type BotApi,
  type Conversation,
  type Group,
  NO_LIMITS,
  type Person,
  startBotApi,
} from '@golare/fake-telegram';
import { seededRandom } from '@golare/game';
import { embeddedInfrastructure, Host } from '@golare/host';
import { createJumpingClock, createLogger, loadSettings, type Teardown } from '@golare/runtime';
import { Table, untilIdle } from '@golare/sandbox';
import type { PglitePort, Store } from '@golare/store';
import { RAISED_RATES } from '../golare-process.fixture.ts';
import type { RecordedChat, RecordedTap, Recording } from './recording.fixture.ts';

type Queues = Awaited<ReturnType<typeof embeddedInfrastructure>>['queues'];

export interface ResumeOptions {
  readonly port: PglitePort;
  /** Is given all that must be closed, the port included. */
  readonly teardown: Teardown;
  /** Fills the database and the queues before the services start. */
  prepare?(store: Store, queues: Queues): Promise<void>;
}

/** Both services on a recorded game, with a clock that moves only in `playToEnd`. */
export interface ResumedGame {
  readonly api: BotApi;
  readonly group: Group;
  readonly people: readonly Person[];
  sql(text: string, parameters?: unknown[]): Promise<unknown[]>;
  /** Waits until all that is due has been done, and gives the time of the next thing. */
  settle(): Promise<number | null>;
  /** Sends the recorded callback data, whatever the message shows now. */
  tap(tap: RecordedTap): Promise<void>;
  /** Answers every prompt until the last message is out, and gives the winner. */
  playToEnd(): Promise<string>;
}

/** Long enough for the sweep to hand out the unfinished tasks again. */
const DOWNTIME_MS = 10_000;

/** Puts the bot's recorded messages back under their own ids. */
async function refill(api: BotApi, { chat }: Conversation, recorded: RecordedChat): Promise<void> {
  for (let id = 1; id <= recorded.lastMessageId; id++) {
    const message = recorded.messages.find((candidate) => candidate.id === id);
    if (!message) chat.nextMessageId();
    else {
      const reply_markup = { inline_keyboard: message.buttons };
      await api.call('sendMessage', { chat_id: chat.id, text: message.text, reply_markup });
    }
  }
}

export async function resumeGame(
  recording: Recording,
  { port, teardown, prepare }: ResumeOptions,
): Promise<ResumedGame> {
  const log = createLogger('error');
  const infrastructure = await embeddedInfrastructure(port, log);
  teardown.add(infrastructure.close);
  const clock = createJumpingClock({ start: recording.at + DOWNTIME_MS, frozen: true });
  const firstUpdateId = recording.nextUpdateId;
  const api = await startBotApi({ limits: NO_LIMITS, now: clock.now, firstUpdateId });
  teardown.add(api.close);

  const people = recording.people.map(({ name, dm }) =>
    api.person(name, { id: dm.id, language: 'sv', started: true }),
  );
  const group = api.group({ id: recording.group.id, type: 'supergroup', members: people });
  // A table reads only the messages that come after it, and must see its roles.
  const table = new Table({ api, group, people, chat: () => 'vi får se hur det går' });
  const chats = [group, ...people.map(({ dm }) => dm)];
  for (const recorded of [recording.group, ...recording.people.map(({ dm }) => dm)]) {
    const chat = chats.find(({ id }) => id === recorded.id);
    if (chat) await refill(api, chat, recorded);
  }

  const bot = { BOT_TOKEN: api.token, TELEGRAM_API_ROOT: api.url };
  const settings = loadSettings('start', { ...bot, ...RAISED_RATES });
  const host = new Host({ infrastructure, clock, log });
  const { store } = host;
  teardown.add(() => host.stop());
  await prepare?.(store, infrastructure.queues);
  host.start(workerService(settings, { gatherMs: 0 }));
  await host.start(await gatewayService(settings, { random: seededRandom(1) })).started;
  const settle = (): Promise<number | null> => untilIdle({ store, clock, updates: api.updates });

  return {
    api,
    group,
    people,
    settle,
    sql: async (text, parameters) =>
      (await port.session.run((db) => db.query(text, parameters))).rows,
    async tap({ userId, chatId, messageId, label, data }) {
      const person = people.find(({ id }) => id === userId);
      const message = chats.find(({ id }) => id === chatId)?.chat.find(messageId);
      if (!person || !message) throw new Error(`The message with ${label} is gone`);
      await person.tap(message, { data });
      await settle();
    },
    async playToEnd() {
      for (;;) {
        const next = await settle();
        if (await table.respond()) continue;
        const { winner } = table;
        if (winner && (await store.upkeep.backlog()).nextRelease === null) return winner;
        if (next === null) throw new Error('Nothing more will happen');
        clock.jumpTo(next);
      }
    },
  };
}
