import type { RecordedReply } from '@golare/store';
import type { GuardViolation, ModelFailure } from '@golare/voice';

export interface ExplainedReply {
  /** Null if no words came. */
  readonly text: string | null;
  readonly guard: string | null;
  /** What became of it. */
  readonly fate: string;
}

const FAILURES: Record<ModelFailure, string> = {
  refusal: 'the model refused',
  cut_off: 'the reply was cut off',
  malformed: 'the reply was not in the format that was asked for',
  timeout: 'the model did not answer in time',
  outage: 'the provider was down',
  quota: 'the account has no credit',
  bad_key: 'the key was refused',
  retired: 'the provider does not know the model',
  bad_request: 'the provider refused the request',
  filtered: "the provider's content filter stopped the prompt",
  deadline: 'the message could wait no longer',
  budget: 'the budget was spent, or the game was held',
  paused: 'calls were paused after earlier failures',
};

const VIOLATIONS: Record<GuardViolation, string> = {
  empty: 'has no words',
  too_long: 'is too long',
  markup: 'has markup that is not allowed',
  refusal: 'reads as a refusal',
  cut_off: 'stops in mid-sentence',
  quote: 'quotes the chat',
  label: "uses one of the analysis's labels",
  figure: 'has a percentage or a time of day',
  statistic: 'sounds like a statistic',
  clock: 'tells the time',
  reserved: 'has words that only the game may say',
  role: 'gives a role away',
  unheard: 'remarks on the silence of someone who is not listened to',
  named: 'names a player although call-outs are off',
  stranger: 'tags someone who is not in the game',
  link: 'has a link',
  command: 'has a command',
};

/** A record may name a failure or a guard that this version no longer has. */
function lookUp(sentences: Readonly<Record<string, string>>, name: string): string {
  return sentences[name] ?? name;
}

export function explainReply({ text, failure, refusedBy: guard }: RecordedReply): ExplainedReply {
  if (failure) return { text, guard, fate: `Failed: ${lookUp(FAILURES, failure)} (${failure}).` };
  if (!guard) return { text, guard, fate: 'No guard refused it.' };
  return { text, guard, fate: `Refused by the guard ${guard}: it ${lookUp(VIOLATIONS, guard)}.` };
}

/** Says why the model's words were not used, or gives null if they were. */
export function whyOffline(replies: readonly RecordedReply[]): string | null {
  const last = replies.at(-1);
  if (!last) return 'No model was set.';
  if (last.refusedBy) return 'No reply got past the guards.';
  return last.failure && `The last call failed: ${lookUp(FAILURES, last.failure)}.`;
}
