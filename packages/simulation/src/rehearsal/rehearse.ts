import { type GameEvent, seededRandom } from '@golare/game';
import type { PastRemark, PastWhisper, Plan, Scene } from '@golare/voice';
import {
  advanceStory,
  fingerprintOf,
  planNarration,
  planRemark,
  planWhispers,
  storySchema,
  triggerOf,
  type WhisperRequest,
} from '@golare/voice';
import { NARRATED, type RecordedGame } from './record.ts';

export { type RecordedGame, type RecordingOptions, recordGame } from './record.ts';

/** A moment at which Guzman speaks. */
export interface Cue {
  readonly plan: Plan;
  readonly scene: Scene;
  /** Tells the rehearsal which written lines were spent on it. */
  spend(lines: readonly string[]): void;
}

/**
 * Every plan of a recorded game, made in the order that the worker makes them. `earlier` has the
 * lines that each of the group's earlier games spent, oldest first.
 */
export function* rehearse(
  { seed, roles, moments }: RecordedGame,
  earlier: readonly (readonly string[])[] = [],
): Generator<Cue> {
  const heardBefore = Object.fromEntries(
    earlier.flatMap((lines, game) =>
      lines.map((line) => [fingerprintOf(line), earlier.length - game]),
    ),
  );
  const random = seededRandom(seed);
  const whispers: PastWhisper[] = [];
  const remarks: PastRemark[] = [];
  const usedLines: string[] = [];
  let story = storySchema.parse({});

  for (const { event, heard } of moments) {
    const said = { whispers: [...whispers], remarks: [...remarks] };
    const scene = { ...heard, ...said, story, usedLines, heardBefore };
    if (event.type === 'round_revealed') story = advanceStory(scene, event.round);
    for (const plan of plansFor(event, { scene, roles, seed, random })) {
      if (plan.kind === 'whisper') whispers.push({ plan, delivered: true });
      if (plan.kind === 'remark') remarks.push({ plan, at: scene.now });
      yield { plan, scene, spend: (lines) => usedLines.push(...lines) };
    }
  }
}

function plansFor(event: GameEvent, table: Omit<WhisperRequest, 'trigger'>): Plan[] {
  const scene = NARRATED[event.type];
  const round = 'round' in event ? event.round : table.scene.view.round;
  const trigger = triggerOf(event);
  const isRemarkSlot = event.type === 'slot_reached' && event.slot === 'remark';
  return [
    scene ? planNarration({ ...table, narration: { scene, round } }) : null,
    ...(trigger ? planWhispers({ ...table, trigger }) : []),
    isRemarkSlot ? planRemark(table) : null,
  ].filter((plan) => plan !== null);
}
