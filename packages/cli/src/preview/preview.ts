import { type Language, seededRandom } from '@golare/game';
import { createLogger, type Settings } from '@golare/runtime';
import { createFetch } from '@golare/runtime/fetch';
import { plainText } from '@golare/screens';
import { type Cue, recordGame, rehearse } from '@golare/simulation/rehearsal';
import { createProgress } from '@golare/terminal';
import {
  type CallRecord,
  createGuzman,
  createMemoryLedger,
  createModelClient,
  factsOf,
  linesBehind,
  type Plan,
  type Wording,
} from '@golare/voice';
import { withoutDirectionMarks } from '../format.ts';

export interface PreviewOptions {
  readonly count: number;
  readonly seed: string;
  readonly lang: Language;
}

export interface TokenUsage {
  readonly calls: number;
  readonly inputTokens: number;
  readonly outputTokens: number;
  readonly usd: number;
}

export interface PreviewText extends TokenUsage, Pick<Wording, 'fallback' | 'rejections'> {
  readonly kind: (typeof TEXT_KINDS)[number];
  readonly round: number;
  /** What the plan asked for. */
  readonly brief: string;
  /** The made-up chat lines that its facts rest on. */
  readonly chat: readonly { readonly from: string; readonly text: string }[];
  readonly source: Wording['source'] | 'dropped';
  readonly text: string;
}

export interface Preview {
  /** The model's name, or null for the offline voice. */
  readonly model: string | null;
  readonly samples: readonly PreviewText[];
  readonly total: TokenUsage & { readonly rejections: number };
}

const TEXT_KINDS = ['mission', 'whisper', 'remark', 'whisper'] as const;

export async function preview(
  options: PreviewOptions,
  settings: Pick<Settings, 'model' | 'gameBudgetUsd' | 'logLevel'>,
): Promise<Preview> {
  const log = createLogger(settings.logLevel);
  const guzman = createGuzman({
    model:
      settings.model &&
      createModelClient({ ...settings.model, log, fetch: createFetch(settings.model.proxy) }),
  });
  const ledger = createMemoryLedger(settings.gameBudgetUsd);
  const random = seededRandom(options.seed);
  const progress = createProgress('Wording');
  const samples: PreviewText[] = [];

  for (const { kind, cue } of sampleCues(options)) {
    const callsBefore = ledger.calls.length;
    const wording = await guzman.word(cue.plan, cue.scene, { ledger, random });
    cue.spend(wording?.lines ?? []);
    samples.push({
      kind,
      round: cue.plan.round,
      brief: briefOf(cue),
      chat: chatBehind(cue),
      source: wording?.source ?? 'dropped',
      text: withoutDirectionMarks(plainText(wording?.text ?? '')),
      rejections: wording?.rejections ?? [],
      fallback: wording?.fallback ?? null,
      ...usageOf(ledger.calls.slice(callsBefore)),
    });
    progress.update(samples.length, options.count);
  }
  progress.finish();
  const rejections = samples.flatMap((sample) => sample.rejections).length;
  const total = { ...usageOf(ledger.calls), rejections };
  return { model: settings.model?.model ?? null, samples, total };
}

/** Yields a cue of each kind in turn, from as many rehearsed games as it takes. */
function* sampleCues(options: PreviewOptions): Generator<{ kind: PreviewText['kind']; cue: Cue }> {
  let taken = 0;
  for (let game = 0; ; game++) {
    const recording = recordGame({ seed: `${options.seed} ${game}`, language: options.lang });
    for (const cue of rehearse(recording)) {
      const kind = TEXT_KINDS[taken % TEXT_KINDS.length];
      if (kind === undefined || kind !== kindOf(cue.plan)) continue;
      yield { kind, cue };
      if (++taken === options.count) return;
    }
  }
}

function kindOf(plan: Plan): string {
  return plan.kind === 'narration' ? plan.scene : plan.kind;
}

function briefOf({ plan, scene }: Cue): string {
  const topic = plan.kind === 'whisper' ? plan.gossip : plan.observation;
  return [directionsOf(plan, scene), ...(topic ? [topic.kind] : [])].join(', ');
}

function chatBehind({ plan, scene }: Cue): PreviewText['chat'] {
  const facts = plan.kind === 'whisper' ? factsOf(plan) : [plan.observation];
  const answered = plan.kind === 'remark' ? plan.answers?.lineId : undefined;
  const ids = [answered, ...facts.flatMap((seen) => linesBehind(scene, [seen]))];
  return scene.chat
    .filter(({ id }) => ids.includes(id))
    .toSorted((a, b) => a.at - b.at)
    .map(({ userId, text }) => ({
      from: scene.view.seats.find((seat) => seat.userId === userId)?.label ?? '',
      text,
    }));
}

function directionsOf(plan: Plan, scene: Cue['scene']): string {
  if (plan.kind === 'narration') return `${plan.arc}, ${plan.temper}`;
  if (plan.kind === 'remark') return plan.occasion;
  const [to, subject] = [plan.seat, plan.subject].map((seat) => scene.view.seats[seat]?.label);
  return `to ${to}, ${plan.spin} ${subject}, ${plan.stance}, ${plan.truth}`;
}

function usageOf(calls: readonly CallRecord[]): TokenUsage {
  const sum = (key: Exclude<keyof TokenUsage, 'calls'>): number =>
    calls.reduce((total, call) => total + call[key], 0);
  return {
    calls: calls.length,
    inputTokens: sum('inputTokens'),
    outputTokens: sum('outputTokens'),
    usd: sum('usd'),
  };
}
