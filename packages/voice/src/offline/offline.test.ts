import { type Language, seededRandom } from '@golare/game';
import { nameHtml, plainText } from '@golare/screens/html';
import { type RecordingOptions, recordGame, rehearse } from '@golare/simulation/rehearsal';
import { describe, expect, test } from '@jest/globals';
import { guardContext } from '../guards/context.ts';
import { guard } from '../guards/guard.ts';
import { COIN_TOSSERS, findCue } from '../guzman.fixture.ts';
import { fill } from '../languages/blanks.ts';
import { PACKS } from '../languages/packs.ts';
import { deedKeyOf, OBSERVATION_KINDS, traitsOf } from '../planning/observation.ts';
import { factsOf } from '../planning/told.ts';
import { labelAt } from '../scene.ts';
import { speakOffline } from './speak.ts';

const LANGUAGES: Language[] = ['sv', 'en'];

function speakGame(options: RecordingOptions) {
  const random = seededRandom(`words ${options.seed}`);
  return Array.from(rehearse(recordGame(options)), (cue) => {
    const spoken = speakOffline(cue.plan, cue.scene, random);
    cue.spend(spoken.lines);
    return { ...cue, ...spoken };
  });
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || !value) return [];
  return 'needs' in value ? [value.text] : Object.values(value).flatMap(stringsIn);
}

describe('over 100 offline games', () => {
  const games = Array.from({ length: 100 }, (_, seed) =>
    speakGame({
      seed,
      language: LANGUAGES[seed % 2],
      seats: 4 + (seed % 7),
      standIns: seed % 9 === 0 ? 3 : 0,
      decliners: seed % 3 === 1 ? [0, 2] : [],
      ...(seed % 7 > 2 && { policies: COIN_TOSSERS }),
      busyness: seed % 5 === 0 ? 0 : 1,
    }),
  );
  const texts = games.flat();

  test('no line repeats within a game', () => {
    const written = new Set(stringsIn(PACKS));
    for (const game of games) {
      const lines = game.flatMap((spoken) => spoken.lines);
      expect(lines.filter((line, at) => lines.indexOf(line) !== at || !written.has(line))).toEqual(
        [],
      );
    }
  });

  test('every whisper tells something that happened, and names whom it gossips about', () => {
    for (const { plan, scene, text, lines } of texts) {
      if (plan.kind !== 'whisper') continue;
      const { deeds, frames } = PACKS[scene.view.language];
      const facts = factsOf(plan);
      const carriers = stringsIn([frames, facts.map((seen) => deeds[deedKeyOf(seen)])]);
      expect(facts.length).toBeGreaterThan(0);
      expect(lines.filter((line) => carriers.includes(line))).toHaveLength(facts.length);
      expect(text).toContain(nameHtml(labelAt(scene, plan.subject)));
    }
  });

  test('every text passes the guards, with no blank left in it', () => {
    const failed = texts.filter(
      ({ plan, scene, text }) =>
        /[{}]/.test(text) || 'violation' in guard(text, guardContext(plan, scene)),
    );
    expect(failed.map(({ text }) => text)).toEqual([]);
  });

  test("each whisper takes a player's own obsession one step further", () => {
    for (const game of games) {
      const threads = new Map<number, unknown>();
      for (const { plan, scene, lines } of game) {
        if (plan.kind !== 'whisper') continue;
        const { obsessions } = PACKS[scene.view.language];
        const thread = obsessions.find((steps) => lines.includes(steps[plan.serial] ?? ''));
        expect(thread).toBeDefined();
        expect(thread).toBe(threads.get(plan.seat) ?? thread);
        threads.set(plan.seat, thread);
      }
    }
  });
});

describe.each(LANGUAGES)('the %s grammar', (language) => {
  const { briefing: _, debrief: __, words: ___, ...spoken } = PACKS[language];
  const { plan, scene } = findCue('whisper', undefined, { language });

  test('has only lines that pass the guards, each written once', () => {
    const blanks = {
      who: 'Sara',
      other: 'Ali',
      whom: 'Ali',
      third: 'Kim',
      self: 'X',
      job: 'X',
      clause: 'Y',
      promised: 'Z',
      cast: 'Z',
    };
    const context = { ...guardContext(plan, scene), chat: [] };
    const lines = stringsIn(spoken);
    const texts = lines.map((line) => fill(line, blanks));
    expect(
      texts.filter((text) => /[{}]/.test(text) || 'violation' in guard(text, context)),
    ).toEqual([]);
    expect(lines.filter((line, at) => lines.indexOf(line) !== at)).toEqual([]);
  });

  test('mentions talk or silence in no line that a decliner can get', () => {
    const TALK = /tyst|tiger|snackar|pratar mycket|chatt|quiet|silen|talkative|chatty/i;
    const table = OBSERVATION_KINDS.filter((kind) => traitsOf({ kind }).source === 'table');
    const { deeds, whispers, gossip, remarks } = spoken;
    const lines = stringsIn([
      table.map((kind) => deeds[kind]),
      whispers,
      gossip,
      remarks.moods.table,
    ]);
    expect(lines.filter((line) => TALK.test(line))).toEqual([]);
  });
});

test('any name is shown literally', () => {
  const names = ['Lisa <3', 'A&B', '</b>', '{clause}', '$&', 'علي'];
  const text = speakGame({ names })
    .map((spoken) => spoken.text)
    .join('\n');
  expect(text.replace(/<b>[^<>]*<\/b>|<i>[^<>]*<\/i>/g, '')).not.toMatch(/[<>]/);
  for (const name of names) expect(plainText(text)).toContain(`\u2068${name}\u2069`);
});

test('a line that a player happens to have written is passed over', () => {
  const { plan, scene } = findCue('whisper');
  const first = speakOffline(plan, scene, seededRandom(1));
  const chat = [{ id: 1, userId: 101, at: 0, text: plainText(first.text) }];
  const echoed = { ...scene, chat };
  const second = speakOffline(plan, echoed, seededRandom(1));
  expect(guard(first.text, guardContext(plan, echoed))).toEqual({ violation: 'quote' });
  expect(guard(second.text, guardContext(plan, echoed))).toHaveProperty('html');
});

test('with every line spent, a whisper still tells its news', () => {
  const { plan, scene } = findCue('whisper', (cue) => cue.plan.gossip !== null);
  const usedLines = stringsIn(PACKS.sv);
  const { text, lines } = speakOffline(plan, { ...scene, usedLines }, seededRandom(1));
  expect(text).toContain(labelAt(scene, plan.subject));
  expect(lines.filter((line) => usedLines.includes(line))).toEqual([]);
});
