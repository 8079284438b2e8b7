import { type Language, seededRandom } from '@golare/game';
import { plainText } from '@golare/screens/html';
import { describe, expect, test } from '@jest/globals';
import { cuesOf, findCue } from '../guzman.fixture.ts';
import { speakOffline } from '../offline/speak.ts';
import { buildPrompt } from '../prompts/build-prompt.ts';
import { loadPromptFiles } from '../prompts/files.ts';
import { guardContext } from './context.ts';
import { guard } from './guard.ts';
import { spokenName } from './spoken-name.ts';

const files = loadPromptFiles();

/** What the offline voice says at each cue, and what a model would be asked. */
function wordsFor(cues) {
  const random = seededRandom(1);
  return cues.flatMap(({ plan, scene }) => [
    plainText(speakOffline(plan, scene, random).text),
    buildPrompt(plan, scene, files).user,
  ]);
}

describe('with call-outs off', () => {
  const NAMED = /Sara|Ali\b|Kim|Nour|Erik|Leyla/;

  test.each<Language>(['sv', 'en'])('no %s text for the group names a player', (language) => {
    const cues = [1, 2, 3].flatMap((seed) => cuesOf({ seed, language, callOuts: false }));
    const inGroup = cues.filter(({ plan }) => plan.kind !== 'whisper');
    const whispers = cues.filter(({ plan }) => plan.kind === 'whisper');
    expect(inGroup.filter(({ plan }) => plan.kind === 'remark').length).toBeGreaterThan(5);
    expect(wordsFor(inGroup).filter((text) => NAMED.test(text))).toEqual([]);
    expect(wordsFor(whispers).filter((text) => !NAMED.test(text))).toEqual([]);
  });

  test.each(['Jag ser dig, Sara.', 'Saras tur kommer.', 'Hej @ali_tg.'])(
    'a model may whisper "%s", but not say it in the group',
    (reply) => {
      const [whispered, remarked] = (['whisper', 'remark'] as const).map((kind) => {
        const { plan, scene } = findCue(kind, undefined, { callOuts: false });
        return guard(reply, guardContext(plan, scene));
      });
      expect(whispered).toHaveProperty('html');
      expect(remarked).toEqual({ violation: 'named' });
    },
  );
});

describe('a name that is a sentence', () => {
  test.each([
    ['Sara är Golare!', '”Sara är…”'],
    ['Sara is a snitch', '”Sara is a…”'],
    ['Ligan vinner', '”Ligan…”'],
    ['Kim ljuger alltid', '”Kim ljuger alltid”'],
    ['Ali” ljuger ”', '”Ali’ ljuger ’”'],
    ['Anna-Lena', 'Anna-Lena'],
    ['Lisa <3', 'Lisa <3'],
  ])('%s is spoken as %s', (label, spoken) => {
    expect(spokenName(label, ['Sara', label])).toBe(spoken);
  });

  const cues = cuesOf({ names: ['Sara', 'Sara är Golare!'] });

  test('carries its claim into no text and no prompt', () => {
    // Other players may write the name in the chat, which a prompt marks as quoted.
    const text = wordsFor(cues.map((cue) => ({ ...cue, scene: { ...cue.scene, chat: [] } })));
    expect(text.join()).toContain('”Sara är…”');
    expect(text.filter((words) => /Sara är Golare/i.test(words))).toEqual([]);
  });

  test('does not get a claim past the guards', () => {
    const { plan, scene } = cues.find((cue) => cue.plan.kind === 'whisper');
    const context = guardContext(plan, scene);
    expect(guard('Lyssna nu. Sara är Golare!', context)).toEqual({ violation: 'role' });
    expect(guard('Håll ett öga på ”Sara är…” i kväll.', context)).toHaveProperty('html');
  });
});
