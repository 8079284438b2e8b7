import { publicView, roleOf } from '@golare/game';
import { playGame, seededRandom, userAt, withRoles } from '@golare/game/samples';
import { planNarration, planRemark } from '@golare/voice';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { handleEvent } from '../tasks/event.ts';
import { eventWork, storedLine, taskOf } from '../tasks/stored-scene.fixture.ts';
import { sceneOf } from './scene.ts';

const CHAT = [
  'Sara är golare',
  'jag litar på Ali',
  'jag litar på Sara',
  'jag är högra hand',
  'jag är äkta',
  'du får mitt ja',
  'jag röstar nej',
  'min spaning sa att Kim är golare',
  'min spaning sa att Kim är ren',
  'skippa Nour den här gången',
  'Guzman, vad tror du om Erik?',
];

const MOMENTS = [...playGame()].filter(({ after }) => publicView(after).status === 'running');
const ROLES = MOMENTS[0].after.seats.map((_, seat) => roleOf(MOMENTS[0].after, seat));

/** All that is heard and planned at a slot, but for the two things that a role may tilt. */
function heardAndPlanned({ after, now }, said, roles) {
  const lines = said.map(([seat, text], id) => storedLine(id + 1, { userId: userAt(seat), text }));
  const task = taskOf({ state: withRoles(after, roles), lines }, { now });
  const scene = sceneOf(task.stored, now);
  const { round } = scene.view;
  const slot = eventWork({ type: 'slot_reached', slot: 'whisper', round, hour: 4 }, now);
  const { whispers } = handleEvent(task, slot, false);
  const random = seededRandom(1);
  return {
    statements: scene.statements,
    whispers: whispers.map(({ plan: { stance, heroHint, about, ...rest } }) => rest),
    remark: planRemark({ scene, random }),
    mission: planNarration({ scene, narration: { scene: 'mission', round }, random }),
  };
}

test('swapping the roles changes no statement, recipient or topic', () => {
  const line = fc.tuple(fc.nat(5), fc.constantFrom(...CHAT));
  fc.assert(
    fc.property(
      fc.constantFrom(...MOMENTS),
      fc.array(line, { minLength: 6, maxLength: 20 }),
      fc.shuffledSubarray(ROLES, { minLength: ROLES.length }),
      (moment, said, swapped) => {
        const dealt = heardAndPlanned(moment, said, ROLES);
        expect(Math.min(dealt.statements.length, dealt.whispers.length)).toBeGreaterThan(0);
        expect(heardAndPlanned(moment, said, swapped)).toEqual(dealt);
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});
