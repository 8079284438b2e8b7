import type { Random } from '@golare/game';
import { z } from 'zod';
import { guardContext } from './guards/context.ts';
import { type GuardViolation, guard } from './guards/guard.ts';
import { PACKS } from './languages/packs.ts';
import type { ModelClient } from './model/client.ts';
import { isBadReply, type ModelFailure } from './model/failure.ts';
import type { ModelCallOptions, ModelRequest } from './model/metered-call.ts';
import { readJson } from './model/reply.ts';
import type { Prompt } from './model/transport.ts';
import { withGrudges } from './offline/grudges.ts';
import { speakOffline } from './offline/speak.ts';
import { type Plan, truthSchema } from './planning/plans.ts';
import { buildPrompt } from './prompts/build-prompt.ts';
import { linesInPrompt } from './repertoire.ts';
import type { Scene } from './scene.ts';

export interface WordOptions extends ModelCallOptions {
  readonly random: Random;
}

export type Rejection = GuardViolation | ModelFailure;

export interface Wording {
  /** Telegram HTML. For a narration, only the prose. */
  readonly text: string;
  readonly source: 'model' | 'offline';
  /** The written lines that it spends. Store them with it, and the game will not hear them again. */
  readonly lines: readonly string[];
  /** The offline voice passed over a phrase because a player had written it. */
  readonly avoidedQuote?: boolean;
  /** What was wrong with each reply that was thrown away. */
  readonly rejections: readonly Rejection[];
  /** Why a configured model's words were not used. */
  readonly fallback: ModelFailure | 'rejected' | null;
}

export interface Guzman {
  /** Null when there is nothing to send, as for a call-out that the model failed to word. */
  word(plan: Plan, scene: Scene, options: WordOptions): Promise<Wording | null>;
}

type Attempts = Pick<Wording, 'rejections' | 'fallback'> & { readonly html?: string };

const TRIES = 2;
const MAX_REPLY_TOKENS = 320;

/** The plan has already settled how true it is. Stating that first keeps the model to it. */
const whisperSchema = z.object({ truth_level: truthSchema, message: z.string() });

export function createGuzman({ model }: { model: ModelClient | null }): Guzman {
  return {
    async word(plan, scene, options) {
      const { html, ...report }: Attempts = model
        ? await askModel(model, { plan, scene }, options)
        : { rejections: [], fallback: null };
      if (html !== undefined) {
        const lines = linesInPrompt({ pack: PACKS[scene.view.language], scene }, plan);
        const spoken = withGrudges({ text: html, lines }, { plan, scene }, options.random);
        return { ...spoken, source: 'model', ...report };
      }
      // A spent budget is no failure: from there on, it is a game with no model. Nor is a
      // content filter, which stops only the one prompt.
      const modelFailed = ![null, 'budget', 'filtered'].includes(report.fallback);
      if (modelFailed && plan.kind === 'remark' && plan.occasion === 'call_out') return null;
      const spoken = speakOffline(plan, scene, options.random);
      return spoken.text === '' ? null : { ...spoken, source: 'offline', ...report };
    },
  };
}

async function askModel(
  model: ModelClient,
  { plan, scene }: { plan: Plan; scene: Scene },
  options: ModelCallOptions,
): Promise<Attempts> {
  const first = buildPrompt(plan, scene, model.prompts);
  const again = { ...first, user: `${first.user}\n${PACKS[scene.view.language].briefing.retry}` };
  const context = guardContext(plan, scene);
  const rejections: Rejection[] = [];

  while (rejections.length < TRIES) {
    const answer = await model.write(callFor(plan, rejections.length ? again : first), options);
    if ('failure' in answer) {
      if (!isBadReply(answer.failure)) return { rejections, fallback: answer.failure };
      rejections.push(answer.failure);
      continue;
    }
    const verdict = guard(answer.value, context);
    if ('html' in verdict) return { html: verdict.html, rejections, fallback: null };
    model.noteRejection(verdict.violation);
    rejections.push(verdict.violation);
  }
  return { rejections, fallback: 'rejected' };
}

function callFor({ kind }: Plan, prompt: Prompt): Omit<ModelRequest<string>, 'model'> {
  const call = { purpose: kind, prompt, maxTokens: MAX_REPLY_TOKENS };
  if (kind !== 'whisper') return { ...call, read: (content) => content };
  return {
    ...call,
    format: { name: 'whisper', schema: whisperSchema },
    read: (content) => readJson(content, whisperSchema)?.message,
  };
}
