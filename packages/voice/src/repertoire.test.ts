import { resultsOf, seededRandom } from '@golare/game';
import { plainText } from '@golare/screens/html';
import { recordGame, rehearse } from '@golare/simulation/rehearsal';
import { describe, expect, test } from '@jest/globals';
import { findCue, shareOf } from './guzman.fixture.ts';
import { PACKS } from './languages/packs.ts';
import { speakOffline } from './offline/speak.ts';
import { buildPrompt } from './prompts/build-prompt.ts';
import { loadPromptFiles } from './prompts/files.ts';
import { fingerprintOf, linesInPrompt, obsessionOf, plotOf } from './repertoire.ts';

/** A sentence that only names other players is the same sentence. */
function sentencesOf(html: string): string[] {
  const text = plainText(html).replace(/\u2068.*?\u2069/g, 'X');
  return text.replace('PS. ', '').split(/(?<=[.!?]”?)\s+/);
}

const heardAt = (ages) =>
  Object.fromEntries(ages.map(([line, gamesAgo]) => [fingerprintOf(line), gamesAgo]));

describe.each([
  ['sv', 6],
  ['en', 9],
])('over ten games in %s for %i', (language, seats) => {
  const pack = PACKS[language];
  const results = [];
  const recordings = Array.from({ length: 10 }, (_, seed) => {
    const recording = recordGame({ seed, language, seats, earlierGames: results.slice(0, 3) });
    results.unshift(resultsOf(recording.moments.at(-1).heard.view));
    return recording;
  });

  function playAll(word) {
    const earlier = [];
    return recordings.map((recording) => {
      const random = seededRandom(recording.seed);
      const texts = Array.from(rehearse(recording, earlier), (cue) => {
        const worded = word(cue, random);
        cue.spend(worded.lines);
        return { kind: cue.plan.kind, ...worded };
      });
      earlier.push(texts.flatMap(({ lines }) => lines));
      return texts;
    });
  }

  const plotsOf = (games) =>
    games.flatMap(([opening]) =>
      pack.plots.filter(({ premise }) => opening.text.includes(premise)),
    );
  const whispersOf = (game) => game.filter(({ kind }) => kind === 'whisper');

  test('the offline voice repeats no plot, and few sentences', () => {
    const games = playAll(({ plan, scene }, random) => speakOffline(plan, scene, random));
    expect(new Set(plotsOf(games)).size).toBe(10);
    const whispered = games.map((game) =>
      whispersOf(game).flatMap(({ text }) => sentencesOf(text)),
    );
    for (const [game, sentences] of whispered.entries()) {
      const heardSince = (first) => {
        const heard = new Set(whispered.slice(Math.max(first, 0), game).flat());
        return shareOf(sentences, (sentence) => heard.has(sentence));
      };
      expect(heardSince(game - 2)).toBeLessThanOrEqual(0.1);
      expect(heardSince(0)).toBeLessThanOrEqual(0.25);
    }
  });

  test('a model is given no plot twice, and no obsession twice in eight games', () => {
    const files = loadPromptFiles();
    const games = playAll(({ plan, scene }) => ({
      text: buildPrompt(plan, scene, files).user,
      lines: linesInPrompt({ pack, scene }, plan),
    }));
    expect(new Set(plotsOf(games)).size).toBe(10);
    const whispers = games.slice(0, 8).flatMap(whispersOf);
    expect(new Set(whispers.flatMap(({ lines }) => lines)).size).toBe(whispers.length);
    for (const { text, lines } of games.flat()) expect(text).toContain(lines[0] ?? '');
  });
});

describe('with everything heard', () => {
  const pack = PACKS.sv;
  const { plan, scene } = findCue('whisper');

  test('the least recent plot comes back, unless the game has begun another', () => {
    const heardBefore = heardAt(pack.plots.map(({ premise }, index) => [premise, index + 1]));
    const source = (usedLines) => ({ pack, scene: { ...scene, heardBefore, usedLines } });
    expect(plotOf(source([]))).toBe(pack.plots.at(-1));
    expect(plotOf(source([pack.plots[0].gains[0]]))).toBe(pack.plots[0]);
  });

  test('an obsession that was cut short goes on, and then the least recent starts over', () => {
    const [cutShort, ...rest] = pack.obsessions;
    const heardBefore = heardAt([
      [cutShort[2], 1],
      ...rest.flatMap((steps, index) => steps.map((step) => [step, index + 1])),
    ]);
    const stepOf = (seat, serial) =>
      obsessionOf({ pack, scene: { ...scene, heardBefore } }, { ...plan, seat, serial });
    expect([stepOf(0, 0), stepOf(0, 1), stepOf(1, 0)]).toEqual([
      ...cutShort.slice(3),
      rest.at(-1)[0],
    ]);
  });
});
