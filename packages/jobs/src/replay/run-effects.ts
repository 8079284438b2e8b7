import { type RecordedReply, type SceneRun, upgrade } from '@golare/store';
import { effectsOf, rowsAsEffects, type TaskEffect } from '../effects.ts';

/**
 * Lists what a run did, with the steps that led there: its prompt, and what the guards said to each
 * reply. A whisper's excerpts stand apart from its plan, since only they depend on the chat's words.
 */
export function runEffects(run: SceneRun, key: string): TaskEffect[] {
  const { wording, labelling, effects } = run;
  const prompt = wording?.prompt ?? labelling?.prompt ?? undefined;
  const replies = wording?.replies.map((reply, index) => ({ ...reply, index }));
  return [
    ...rowsAsEffects('prompt', [prompt], ({ system }) => [`${key}/system`, system]),
    ...rowsAsEffects('prompt', [prompt], ({ user }) => [`${key}/user`, user]),
    ...rowsAsEffects('reply', replies, (reply) => [`${key}/${reply.index + 1}`, fateOf(reply)]),
    ...(effects ? effectsOf(effects).flatMap(withExcerptsApart) : []),
  ];
}

function fateOf({ failure, refusedBy, masked }: RecordedReply): string {
  if (masked) return 'thrown away';
  return failure ?? (refusedBy ? `refused by the guard ${refusedBy}` : 'accepted');
}

function withExcerptsApart(effect: TaskEffect): TaskEffect[] {
  if (effect.kind === 'task') return [{ ...effect, value: upgrade('work', effect.value) }];
  if (effect.kind === 'remark') return [{ ...effect, value: upgrade('plan', effect.value) }];
  if (effect.kind !== 'whisper') return [effect];
  const { messageIds, ...plan } = upgrade('plan', effect.value) as { messageIds: number[] };
  return [
    { ...effect, value: plan },
    { ...effect, kind: 'excerpts', value: messageIds },
  ];
}
