import { type GameState, publicView } from '@golare/game';
import { type PlayedStep, type PlayOptions, playGame } from '@golare/game/samples';
import { type Draft, present } from '@golare/screens';

export const TEMPLATE_ID = 'TEMPLATE00';
export const SEATS = 6;

/** A game as the rules have played it so far, to be stored many times over. */
export interface Template {
  readonly steps: readonly PlayedStep[];
  readonly state: GameState;
  /** The newest form of each message, by its key within the game. */
  readonly messages: ReadonlyMap<string, Draft>;
  /** The time in the game that is to become the present. Null if it already is. */
  readonly now: number | null;
}

const HOUR_MS = 3_600_000;

function playUntil(options: PlayOptions, isThere: (state: GameState) => boolean): Template {
  for (let seed = 1; ; seed++) {
    const steps: PlayedStep[] = [];
    for (const step of playGame({ ...options, seed, seats: SEATS, id: TEMPLATE_ID })) {
      steps.push(step);
      if (!isThere(step.after)) continue;
      const now = options.pace === 'snabb' ? step.now : null;
      return { steps, state: step.after, messages: messagesOf(steps), now };
    }
  }
}

function messagesOf(steps: readonly PlayedStep[]): Map<string, Draft> {
  return new Map(
    steps.flatMap((step, index) =>
      present(step).map((draft) => [draft.editable ? draft.name : `${index}/${draft.name}`, draft]),
    ),
  );
}

/** A klassisk game that began yesterday, in the zone where it is now between 09:00 and 10:00. */
function sinceYesterday(): PlayOptions {
  const thisHour = Math.floor(Date.now() / HOUR_MS);
  const hoursWest = (((thisHour % 24) - 9 + 12 + 24) % 24) - 12;
  const timeZone = `Etc/GMT${hoursWest < 0 ? '' : '+'}${hoursWest}`;
  return { pace: 'klassisk', timeZone, now: (thisHour - 24) * HOUR_MS };
}

/** Between the first round and the second, which opens when `scheduleOpening` says. */
export function beforeMorning(): Template {
  const template = playUntil(sinceYesterday(), ({ phase }) => phase.step === 'interlude');
  const phase = { step: 'interlude', deadline: Date.now() + 24 * HOUR_MS } as const;
  return { ...template, state: { ...template.state, phase } };
}

/** The same in the night's last hour, when the second round's mission is due to be worded. */
export function atDawn(): Template {
  const template = beforeMorning();
  const phase = { step: 'interlude', deadline: Date.now() + HOUR_MS, leadMs: HOUR_MS } as const;
  return { ...template, state: { ...template.state, phase } };
}

/** With the second round's ballot open for some hours yet. */
export function atTheVote(): Template {
  const isThere = ({ phase, rounds }: GameState): boolean =>
    phase.step === 'vote' && rounds.length === 2;
  return playUntil(sinceYesterday(), isThere);
}

/** A snabb game at 2-2 with its ballot open, so that it ends within `roundSeconds`. */
export function atTheLastVote(roundSeconds: number): Template {
  const isThere = (state: GameState): boolean =>
    state.phase.step === 'vote' && publicView(state).round === 5;
  return playUntil({ pace: 'snabb', quickRoundSeconds: roundSeconds }, isThere);
}
