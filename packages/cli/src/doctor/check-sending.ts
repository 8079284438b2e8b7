import { setTimeout as sleep } from 'node:timers/promises';
import {
  type ApiFailure,
  apiFailureOf,
  connectTelegram,
  nextCall,
  splitContent,
  type Telegram,
} from '@golare/bot-gateway';
import type { Language } from '@golare/game';
import { drawPicture } from '@golare/recap';
import { describeError, type TelegramSettings } from '@golare/runtime';
import { type SampleMessage, sampleMessages } from '@golare/simulation/sample-messages';
import type { StoredContent } from '@golare/store';
import { type DoctorFinding, fail, failureOf, ok, warn } from './finding.ts';

export interface SendingOptions {
  readonly chatId: number;
  readonly language: Language;
  readonly onProgress?: (done: number, total: number) => void;
}

/** A group that gets one call at a time, at the pace that Telegram allows. */
interface TestGroup {
  readonly chatId: number;
  call<T>(make: (api: Telegram['api']) => Promise<T>): Promise<T>;
}

const MOST_TRIES = 3;
const LONGEST_WAIT_MS = 90_000;
const NOT_IN_GROUP =
  'Add the bot to the group, and check the id. `golare games groups` lists those that it has met.';
/** The steps that a game can do without, and what to say when one fails. */
const LESSER_STEPS: Readonly<Record<string, string>> = {
  drawn: 'Install Golare anew on this machine. Until then, text goes in place of pictures.',
  pinned: 'Let the bot pin messages, or the status will not stay on top.',
};

/** Posts one of each kind of message with the gateway's own calls, and reports on each. */
export async function checkSending(
  settings: TelegramSettings | null,
  { chatId, language, onProgress }: SendingOptions,
): Promise<DoctorFinding[]> {
  if (!settings) return [fail('send', 'There is no bot to send as.', 'Set BOT_TOKEN.')];
  const findings: DoctorFinding[] = [];
  try {
    const { api, me } = await connectTelegram(settings);
    const group = pacedGroup(api, chatId, settings);
    const { status } = await api.getChatMember(chatId, me.id);
    if (status === 'left' || status === 'kicked') {
      return [fail('send', 'The bot is not in that group.', NOT_IN_GROUP)];
    }
    findings.push(
      status === 'administrator'
        ? ok('send', 'The bot is an admin of the group.')
        : warn('send', 'The bot is no admin there, so Guzman may hear no chat.', 'Make it one.'),
    );
    const samples = sampleMessages(language, me.username, Date.now());
    for (const [index, sample] of samples.entries()) {
      findings.push(await checkSample(group, sample, index === 0));
      onProgress?.(index + 1, samples.length);
    }
  } catch (error) {
    findings.push(failureOf('send', error, remedyFor(apiFailureOf(error))));
  }
  return findings;
}

function pacedGroup(api: Telegram['api'], chatId: number, { rates }: TelegramSettings): TestGroup {
  const gapMs = Math.max(60_000 / rates.group, 1000 / rates.chat);
  return {
    chatId,
    async call(make) {
      for (let tries = 1; ; tries++) {
        await sleep(gapMs);
        try {
          return await make(api);
        } catch (error) {
          const failure = apiFailureOf(error);
          const waitMs = failure.kind === 'flood' ? failure.retryAfterMs : Number.POSITIVE_INFINITY;
          if (tries === MOST_TRIES || waitMs > LONGEST_WAIT_MS) throw error;
          await sleep(waitMs);
        }
      }
    },
  };
}

/** It throws a failure that every later message would meet too. */
async function checkSample(
  group: TestGroup,
  sample: SampleMessage,
  isFirst: boolean,
): Promise<DoctorFinding> {
  const check = `send ${sample.kind}`;
  const done: string[] = [];
  for (const [step, run] of stepsFor(group, sample)) {
    try {
      await run();
      done.push(step);
    } catch (error) {
      const lesser = LESSER_STEPS[step];
      const failure = apiFailureOf(error);
      const isOnlyThis = failure.kind === 'refused' || (failure.kind === 'muted' && !isFirst);
      if (!isOnlyThis && step !== 'drawn') throw error;
      const detail = describeError(error);
      return lesser ? warn(check, detail, lesser) : fail(check, detail, remedyFor(failure));
    }
  }
  return ok(check, `It was ${new Intl.ListFormat('en-GB').format(done)}.`);
}

type Step = readonly [name: string, run: () => Promise<unknown>];

/** Gives what happens to such a message in a game, in order. */
function stepsFor(group: TestGroup, { content, edited }: SampleMessage): Step[] {
  const row = {
    chatId: group.chatId,
    threadId: null,
    groupTitle: null,
    attempts: 0,
    messageId: null as number | null,
    revision: 1,
    shownRevision: 1,
  };
  async function make(stored: StoredContent, changes: Partial<typeof row> = {}): Promise<void> {
    const result = await group.call(nextCall({ ...row, ...changes }, stored).make);
    if (result.outcome === 'shown') row.messageId = result.messageId ?? null;
  }
  const parts = splitContent(content).map((part) => part.content);
  let last = parts.pop() as StoredContent;
  const { picture } = last;
  const revised = edited && splitContent(edited).at(-1)?.content;

  const steps: Step[] = [];
  if (picture) {
    steps.push([
      'drawn',
      async () => {
        const png = Buffer.from(await drawPicture(picture)).toString('base64');
        last = { ...last, picture: { ...picture, png } };
      },
    ]);
  }
  steps.push([
    'posted',
    async () => {
      for (const part of [...parts, last]) await make(part, { messageId: null });
    },
  ]);
  if (revised) steps.push(['edited', () => make(revised, { revision: 2 })]);
  if (last.pinned) {
    steps.push(['pinned', () => make(last)]);
    steps.push(['unpinned', () => make({ ...last, pinned: undefined })]);
  }
  return steps;
}

function remedyFor(failure: ApiFailure): string {
  switch (failure.kind) {
    case 'shut_out':
      return NOT_IN_GROUP;
    case 'moved':
      return `The group has a new id, so use --send ${failure.to}.`;
    case 'muted':
      return "Let the bot send text and photos, in the group's permissions.";
    case 'topic_closed':
      return 'Open the General topic.';
    case 'flood':
      return 'Try again in a few minutes, in a group where no game is running.';
    case 'unreached':
    case 'unknown':
      return 'Check the network and TELEGRAM_API_ROOT.';
    default:
      return "A game would meet this too. Report it to Golare's maintainers, with this line.";
  }
}
