import { publicView, resultsOf, roleOf, seededRandom, shuffled, titlesOf } from '@golare/game';
import { finishedGame, playGame, userAt, withRoles } from '@golare/game/samples';
import { plainText } from '@golare/screens/html';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { guardContext } from '../guards/context.ts';
import { guard } from '../guards/guard.ts';
import { COIN_TOSSERS, cuesOf, only } from '../guzman.fixture.ts';
import { createGuzman } from '../guzman.ts';
import { PACKS } from '../languages/packs.ts';
import { planWhispers } from '../planning/plan-whispers.ts';
import { loadPromptFiles } from '../prompts/files.ts';
import { epilogue, grudgeLines } from './grudges.ts';
import { createLinePicker } from './line-picker.ts';
import { speakOffline } from './speak.ts';

const THREE_GAMES = [1, 2, 3].map((seed) => resultsOf(publicView(finishedGame({ seed }))));

// Kim golade on a job with Sara, and the record holds nothing else.
const BETRAYAL = [
  [
    { userId: userAt(0), side: 'ligan', won: false, jobs: [1], golade: [] },
    { userId: userAt(2), side: 'aina', won: true, jobs: [1], golade: [1] },
  ],
];

describe.each(['sv', 'en'])('in %s', (language) => {
  const { aloud, whispered, newDeal } = PACKS[language].grudges;
  const cues = cuesOf({ language, earlierGames: BETRAYAL });
  const [opening] = only('narration', cues);
  const speak = ({ plan, scene }) => speakOffline(plan, scene, seededRandom(1));
  const uses = (pool, { lines }) => lines.some((line) => pool.includes(line));

  test('the opening tells of a betrayal, and says that the deal is new', () => {
    const spoken = speak(opening);
    expect([uses(aloud.betrayed, spoken), uses(newDeal, spoken)]).toEqual([true, true]);
    expect(spoken.text).toMatch(/Kim.*Sara|Sara.*Kim/);
  });

  test('only the one who was betrayed hears of it in a whisper, and only in the first', () => {
    const told = only('whisper', cues).filter((cue) => uses(whispered.betrayed, speak(cue)));
    expect(told.map(({ plan }) => [plan.seat, plan.serial])).toEqual([[0, 0]]);
    expect(told[0].plan.about).toContain(userAt(2));
  });

  test("a model is told nothing of it, and the grudge follows the model's words", async () => {
    const prompts = [];
    const write = async ({ prompt }) => {
      prompts.push(prompt);
      return { value: 'Hm.' };
    };
    const guzman = createGuzman({ model: { prompts: loadPromptFiles(), write } });
    const word = (scene) => guzman.word(opening.plan, scene, { random: seededRandom(1) });
    expect((await word({ ...opening.scene, earlierGames: [] })).text).toBe('Hm.');
    const wording = await word(opening.scene);
    expect(wording.text).toMatch(/^Hm\.\n\n.*Kim/);
    expect(uses(aloud.betrayed, wording)).toBe(true);
    expect(prompts[1]).toEqual(prompts[0]);
  });

  test('texts with grudges pass the guards', () => {
    for (const cue of cues) {
      expect(guard(speak(cue).text, guardContext(cue.plan, cue.scene))).toHaveProperty('html');
    }
  });

  test('the epilogue shows any name literally', () => {
    const names = ['Lisa <3', 'A&B', '</b>', '{who}', '$&', 'علي'];
    const view = publicView(finishedGame({ language, names }));
    const scene = { ...opening.scene, view, earlierGames: THREE_GAMES };
    const { text } = epilogue(scene, seededRandom(1));
    expect(text.replace(/<b>[^<>]*<\/b>/g, '')).not.toMatch(/[<>]/);
    expect(names.some((name) => plainText(text).includes(`\u2068${name}\u2069`))).toBe(true);
  });
});

test('with call-outs off, the group hears no grudge', () => {
  const cues = only('narration', cuesOf({ callOuts: false, earlierGames: THREE_GAMES }));
  const [{ plan, scene }] = cues;
  expect(grudgeLines(plan, createLinePicker(scene, seededRandom(1)))).toEqual([]);
  expect(epilogue(cues.at(-1).scene, seededRandom(1))).toBeNull();
});

test("the record and the grudges never depend on the running game's roles", () => {
  const [opening] = only('narration', cuesOf({ earlierGames: THREE_GAMES }));
  let whisperedGrudges = 0;

  function toldIn(state) {
    const view = publicView(state);
    const scene = { ...opening.scene, view };
    const roles = state.seats.map((_, seat) => roleOf(state, seat));
    const trigger = { kind: 'slot', round: view.round };
    const whispers = planWhispers({
      scene,
      trigger,
      roles,
      seed: 's',
      random: seededRandom(view.id),
    });
    const [aloud, ...whispered] = [opening.plan, ...whispers].map((plan) =>
      grudgeLines(plan, createLinePicker(scene, seededRandom(1))),
    );
    whisperedGrudges += whispered.flat().length;
    return [resultsOf(view), titlesOf(view), aloud, whispered, epilogue(scene, seededRandom(1))];
  }

  fc.assert(
    fc.property(fc.nat(), fc.nat(), fc.nat(), (seed, moment, redeal) => {
      const running = [...playGame({ id: `game${seed}`, seed, policies: COIN_TOSSERS })]
        .map(({ after }) => after)
        .filter((state) => !['lobby', 'ended'].includes(state.phase.step));
      const state = running[moment % running.length];
      const roles = shuffled(
        state.seats.map((_, seat) => roleOf(state, seat)),
        seededRandom(redeal),
      );
      expect(toldIn(withRoles(state, roles))).toEqual(toldIn(state));
    }),
    { numRuns: 40, seed: 1 },
  );
  expect(whisperedGrudges).toBeGreaterThan(10);
});
