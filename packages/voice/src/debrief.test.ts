import { plainText } from '@golare/screens/html';
import { expect, test } from '@jest/globals';
import { debrief } from './debrief.ts';
import { findCue, said } from './guzman.fixture.ts';

const { scene: ended } = findCue('narration', ({ plan }) => plan.scene === 'finale');
const { plan: base, scene: running } = findCue('whisper', ({ scene }) => scene.whispers.length > 0);

const accusation = { kind: 'accuses', seat: 1, other: 0, round: 1, lineIds: [1] };
const [once, again] = said('1 accuses 0', '1 accuses 0');

function told(truth, gossip = accusation, delivered = true) {
  const about = [101, 102];
  return {
    delivered,
    plan: { ...base, userId: 101, seat: 0, subject: 1, round: 1, about, truth, gossip },
  };
}

function read(whispers, changes = {}) {
  return debrief({ ...ended, statements: [once, again], whispers, ...changes }).flatMap(
    ({ text }) =>
      plainText(text)
        .replace(/\p{Cf}/gu, '')
        .split('\n')
        .slice(2, -2),
  );
}

test('tells a player how true each delivered whisper was', () => {
  expect(
    read([
      told('truth'),
      told('half_truth'),
      told('lie', null),
      told('lie'),
      told('lie', null, false),
    ]),
  ).toEqual([
    '✅ Stöt 1: sant. Det stämmer att Ali pekade ut dig.',
    '🌗 Stöt 1: halvsant. Det stämmer att Ali pekade ut dig. Resten var krydda.',
    '🤥 Stöt 1: lögn. Historien om Ali hittade jag på.',
    '🤥 Stöt 1: lögn. Det stämmer att Ali pekade ut dig. Men historien efter det hittade jag på.',
  ]);
});

test.each([
  ['one accusing line', { statements: [once] }, 'Jag uppfattade det som att Ali pekade ut dig.'],
  ['a line that has been edited or read anew', { statements: [] }, 'Jag kan ha hört fel om Ali.'],
  ['somebody who has since declined', { listening: [101] }, 'Jag hade märkt nåt hos Ali.'],
])('does not call true what rests on %s', (_, changes, fact) => {
  expect(read([told('truth')], changes)).toEqual([`👂 Stöt 1: i god tro. ${fact}`]);
});

test('calls a tone an impression, and a silence true for its time', () => {
  expect(
    read(['defensive', 'never_spoke'].map((kind) => told('truth', { kind, seat: 1, round: 1 }))),
  ).toEqual([
    expect.stringContaining('i god tro. Jag uppfattade det som att Ali'),
    expect.stringContaining('sant. Dittills stämde det att Ali'),
  ]);
});

test('holds nothing against the newcomer who has taken a seat', () => {
  const seats = ended.view.seats.with(1, { ...ended.view.seats[1], userId: 900, label: 'Bo' });
  const vote = { kind: 'voted_no', seat: 1, other: 0, round: 1 };
  const lines = read([told('truth', vote), told('lie', null)], { view: { ...ended.view, seats } });
  expect(lines).toHaveLength(2);
  expect(lines.join()).not.toMatch(/Bo|sant/);
});

test('says nothing before the end', () => {
  expect(debrief(running)).toEqual([]);
});
