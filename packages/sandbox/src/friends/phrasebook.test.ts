import { createReader } from '@golare/behavior';
import { seededRandom } from '@golare/game';
import { expect, test } from '@jest/globals';
import en from './lines/en.json' with { type: 'json' };
import sv from './lines/sv.json' with { type: 'json' };
import { Phrasebook } from './phrasebook.ts';

const accuse = { language: 'sv', temperament: 'joker', topic: 'accuse', name: '$&', must: false };

test('no line comes twice unless one must be said, and names are literal', () => {
  const phrasebook = new Phrasebook(seededRandom(1));
  const said = sv.joker.accuse.map(() => phrasebook.line(accuse));
  expect(said.toSorted()).toEqual(sv.joker.accuse.map((l) => l.split('{name}').join('$&')).sort());
  expect(phrasebook.line(accuse)).toBeUndefined();
  expect(said).toContain(phrasebook.line({ ...accuse, must: true }));
});

test.each(Object.entries({ sv, en }))(
  'in %s, just the lines about someone name them',
  (_, pack) => {
    const about = [
      ...['hurry', 'pitch', 'object', 'accuse', 'vouch', 'answer', 'note', 'trust', 'thank'],
      ...['leftOut', 'holdTo', 'brokeWord', 'rivalClaim', 'doubt', 'seeYou'],
      ...['reportGolare', 'reportClean', 'theory', 'askTheory', 'agreed', 'hunt'],
    ];
    for (const { muse: _either, ...topics } of Object.values(pack)) {
      for (const [topic, lines] of Object.entries(topics)) {
        expect(lines.filter((line) => line.includes('{name}'))).toEqual(
          about.includes(topic) ? lines : [],
        );
      }
    }
  },
);

test.each(Object.entries({ sv, en }))('in %s, the reader hears what is meant', (language, pack) => {
  const roster = ['Sara', 'Kim'].map((name) => ({ id: name, name }));
  const reader = createReader({ language, roster });
  for (const [topic, kind, about, value] of [
    ['trust', 'vouches', 'Kim', null],
    ['promiseYes', 'promises_vote', null, 'ja'],
    ['promiseNo', 'promises_vote', null, 'nej'],
    ['claim', 'claims_role', null, 'hogra_hand'],
    ['rivalClaim', 'claims_role', null, 'hogra_hand'],
    ['reportGolare', 'reports_spaning', 'Kim', 'golare'],
    ['reportClean', 'reports_spaning', 'Kim', 'clean'],
  ]) {
    for (const line of Object.values(pack).flatMap((topics) => topics[topic])) {
      const { statements } = reader.read({ from: 'Sara', text: line.replace('{name}', 'Kim') });
      expect([line, statements]).toEqual([line, [{ kind, about, value }]]);
    }
  }
});
