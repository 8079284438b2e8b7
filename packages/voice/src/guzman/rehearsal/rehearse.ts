import {
  type GameEvent,
  POLICIES,
  type Random,
  type Role,
  roleOf,
  seededRandom,
} from '@golare/game';
import { type PlayOptions, playGame } from '@golare/game/fixture';
import { planNarration } from '../planning/plan-narration.ts';
import { planRemark } from '../planning/plan-remark.ts';
import { planWhispers } from '../planning/plan-whispers.ts';
import type { NarrationPlan, Plan } from '../planning/plans.ts';
import { advanceStory, storySchema } from '../planning/story.ts';
import { triggerOf } from '../planning/trigger.ts';
import type { PastRemark, PastWhisper, Scene } from '../scene.ts';
import { type ChatRoomOptions, openChatRoom } from './chat-room.ts';

export interface RehearsalOptions extends PlayOptions, ChatRoomOptions {}

/** A moment at which Guzman speaks. */
export interface Cue {
  readonly plan: Plan;
  readonly scene: Scene;
  readonly roles: readonly Role[];
  /** Tells the rehearsal which offline lines were spent on it. */
  spend(lines: readonly string[]): void;
}

const NARRATED: Readonly<Partial<Record<GameEvent['type'], NarrationPlan['scene']>>> = {
  game_started: 'opening',
  round_opened: 'mission',
  round_revealed: 'reveal',
  game_ended: 'finale',
};

/** Every plan of one seeded game on the real rules, with scripted chat and no services. */
export function* rehearse(options: RehearsalOptions = {}): Generator<Cue> {
  const seed = `rehearsal ${options.seed ?? 1}`;
  const random = seededRandom(seed);
  const policies = { ligan: POLICIES.careless, aina: POLICIES.careless };
  const whispers: PastWhisper[] = [];
  const remarks: PastRemark[] = [];
  const usedLines: string[] = [];
  let story = storySchema.parse({});
  let listen: ReturnType<typeof openChatRoom> | undefined;

  for (const { after: state, events, now } of playGame({ id: seed, policies, ...options })) {
    for (const event of events.filter(isCue)) {
      listen ??= openChatRoom({ state, now, random: seededRandom(`${seed} chat`) }, options);
      const past = { story, whispers: [...whispers], remarks: [...remarks], usedLines };
      const scene = { ...listen(state, now), ...past };
      const roles = state.seats.map((_, seat) => roleOf(state, seat));
      if (event.type === 'round_revealed') story = advanceStory(scene, event.round);
      for (const plan of plansFor(event, { scene, roles, seed, random })) {
        if (plan.kind === 'whisper') whispers.push({ plan, delivered: true });
        if (plan.kind === 'remark') remarks.push({ plan, at: now });
        yield { plan, scene, roles, spend: (lines) => usedLines.push(...lines) };
      }
    }
  }
}

function isCue(event: GameEvent): boolean {
  return event.type in NARRATED || event.type === 'slot_reached' || triggerOf(event) !== null;
}

function plansFor(
  event: GameEvent,
  table: { scene: Scene; roles: Role[]; seed: string; random: Random },
): Plan[] {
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
