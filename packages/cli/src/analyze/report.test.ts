import { describe, expect, jest, test } from '@jest/globals';
import { analyzeCommand } from './command.ts';
import { analysed, jsonLines, printed, withFile } from './files.fixture.ts';
import { runAnalyze } from './run.ts';

const CHAT = [
  { id: 'a', from: 'Ali', text: '@saraaa du ljuger', label: 'anklagande', target: 'Sara' },
  { from: 'Sara', text: 'det var inte jag', label: 'defensiv', target: null },
  { from: 'Sara', type: 'vote' },
  { from: 'Ali', text: 'ok', label: 'defensiv' },
  { from: 'Gäst', text: 'Ali är golare' },
];
const players = 'Sara=@saraaa,Ali,Kevin';

const writing = (counts, when) =>
  Object.entries(counts).flatMap(([from, each]) =>
    each.flatMap((count, at) => Array(count).fill({ from, text: 'låter bra', ...when(at) })),
  );

const accuses = (about) => ({ kind: 'accuses', about, value: null });

test('every message with text gets an entry, but only what a game would capture is counted', async () => {
  const report = await analysed(jsonLines(CHAT), { players });
  expect(report.messages).toEqual([
    { id: 'a', from: 'Ali', tone: 'anklagande', target: 'Sara', statements: [accuses('Sara')] },
    { id: 2, from: 'Sara', tone: 'defensiv', target: null, statements: [] },
    { id: 3, from: 'Ali', tone: 'neutral', target: null, statements: [] },
    { id: 4, from: 'Gäst', tone: 'anklagande', target: 'Ali', statements: [accuses('Ali')] },
  ]);
  expect(report.players).toEqual([
    { name: 'Sara', note: 'Ton: defensiv | Aktivitet: låg (1 msg)', anomalies: [] },
    { name: 'Ali', note: 'Ton: anklagande | Aktivitet: låg (1 msg)', anomalies: [] },
    { name: 'Kevin', note: 'inaktiv', anomalies: [] },
  ]);
  expect(report.accusations).toEqual([{ from: 'Ali', to: 'Sara', count: 1 }]);
  expect(report.mood).toEqual({ kind: 'quiet', energy: 'low' });
});

test('labels give scores, and no labels none', async () => {
  const { score } = await analysed(jsonLines(CHAT), { players });
  expect(score.macroF1).toBeCloseTo((1 + 2 / 3) / 2);
  expect(score.targets).toEqual({ accusations: 1, found: 1, others: 2, wronglyGiven: 0 });
  expect(await analysed('{"text": "hej hej"}')).not.toHaveProperty('score');
});

test.each([
  ['rounds', (at) => ({ round: at + 1 })],
  ['calendar days', (at) => ({ t: 86_400 * (20_000 + 2 * at) + 500 })],
])('anomalies are found over %s, in any order of rows', async (_, when) => {
  const counts = { Sara: [24, 26, 0], Ali: [1, 2, 13], Kevin: [14, 15, 14], Jonas: [5, 4, 5] };
  const report = await analysed(jsonLines(writing(counts, when)));
  expect(report.players.map(({ anomalies }) => anomalies)).toEqual([
    [{ round: 3, kind: 'plötsligt tyst' }],
    [{ round: 3, kind: 'plötsligt aktiv' }],
    [],
    [],
  ]);
});

test('in a long chat a round is compared with the four before it', async () => {
  const counts = { Sara: [40, 40, 1, 1, 1, 1, 1, 13], Ali: Array(8).fill(5) };
  const text = await printed(jsonLines(writing(counts, (at) => ({ round: at + 1 }))));
  expect(text).toMatch(/Sara +98 +██▁▁▁▁▁▃/);
  expect(text).toMatch(/8 +Sara +plötsligt aktiv +high/);
});

test('the report for people has accusations, mood, scores and a confusion matrix', async () => {
  const text = await printed(jsonLines(CHAT), { players });
  expect(text).toMatch(/Ali +Sara +1/);
  expect(text).toContain('Mood in the last round: quiet');
  expect(text).toContain('macro F1 0.83');
  expect(text).toMatch(/defensiv +0 +1 +0 +1/);
});

test.each([false, true])(
  'names stay literal and cannot reach the terminal as codes (json: %s)',
  async (json) => {
    const names = ['.*(', '__proto__', '\u001B]0;x\u0007\u009B2J\u202E'];
    const text = await printed(
      jsonLines(names.map((from) => ({ from, id: from, text: `.*( ljuger ${from}` }))),
      { json },
    );
    expect(text).toContain('.*(');
    expect(text).toContain('__proto__');
    expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202E]/u);
  },
);

test('a long run shows its progress rising', async () => {
  const lines = [];
  let time = 0;
  const terminal = { stream: { write: (line) => lines.push(line) }, now: () => (time += 20) };
  await withFile(jsonLines(Array(600).fill(CHAT[0])), (path) =>
    runAnalyze(path, { lang: 'sv' }, terminal),
  );
  const shares = lines.map((line) => Number(/^Analysing (\d+)%\n$/.exec(line)[1]));
  expect(shares.length).toBeGreaterThan(3);
  expect(shares).toEqual([...new Set(shares)].sort((a, b) => a - b));
});

test('the command passes its options on and prints to stdout', async () => {
  const write = jest.spyOn(process.stdout, 'write').mockReturnValue(true);
  await withFile('{"text": "i do not trust Ali"}', (path) =>
    analyzeCommand().parseAsync([path, '--lang', 'en', '--players', 'Ali', '--json'], {
      from: 'user',
    }),
  );
  const [[output]] = write.mock.calls;
  write.mockRestore();
  expect(JSON.parse(output).messages).toEqual([
    { id: 1, from: null, tone: 'anklagande', target: 'Ali', statements: [accuses('Ali')] },
  ]);
});

describe('statements', () => {
  const TALK = jsonLines([
    { id: 'photo', from: 'Karl Ek' },
    { id: 1, from: 'Karl Ek', text: 'jag röstar ja' },
    { id: 2, from: 'Elin', text: 'Trollet och Noor är golarna' },
    { id: 3, from: 'Noor', text: 'jag litar på dig', replyTo: 'photo' },
    { id: 4, from: 'Noor', text: 'du ljuger', replyTo: '2' },
    { id: 5, from: 'Elin', text: 'du ljuger', replyTo: 'gone', t: 0 },
    { id: 6, from: 'Karl Ek', text: 'Noor', t: 1000 },
    { id: 7, from: 'Karl Ek', text: 'hon golar', t: 1020 },
  ]);
  const nicknames = 'karl=Trollet';

  test('follow told nicknames, replies and the lines before', async () => {
    const { messages } = await analysed(TALK, { nicknames });
    expect(messages.map(({ statements }) => statements)).toEqual([
      [{ kind: 'promises_vote', about: null, value: 'ja' }],
      [accuses('Karl Ek'), accuses('Noor')],
      [{ kind: 'vouches', about: 'Karl Ek', value: null }],
      [accuses('Elin')],
      [accuses('Noor')],
      [],
      [accuses('Noor')],
    ]);
    expect(messages[1].target).toBe('Karl Ek');
  });

  test('are listed in the report', async () => {
    expect(await printed(TALK)).toMatch(/What else was said.*\nNoor +vouches +Karl Ek +1/s);
  });

  test.each([
    ['', /is empty/],
    ['Karl', /has "Karl"/],
    ['Karl=K=K', /has "Karl=K=K"/],
    ['Olle=O', /"Olle", who is not a player/],
  ])('--nicknames "%s" is refused', async (list, cause) => {
    await expect(analysed(TALK, { nicknames: list })).rejects.toThrow(cause);
  });
});
