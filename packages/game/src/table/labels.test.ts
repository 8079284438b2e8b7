import fc from 'fast-check';
import { lobbyOf, personAt, userAt } from '../samples.ts';
import { TestGame } from '../table.fixture.ts';
import { MAX_LABEL_LENGTH, makeLabel } from './labels.ts';

const labelsOf = (state) => state.seats.map(({ label }) => label);

test.each(['Lisa <3', 'A&B', '</b>', '.*(', '__proto__', 'محمد', 'Åsa', '👨‍👩‍👧‍👦'])(
  'keeps %s as it was written',
  (name) => {
    expect(makeLabel({ name }, [])).toBe(name);
  },
);

test.each([
  ['a filler alone', { name: '\u3164', username: 'sara_k' }, 'sara_k'],
  ['a filler and no username', { name: '\u3164' }, '#1'],
  ['blank braille', { name: '\u2800\u200b' }, '#1'],
  ['a direction override', { name: '\u202eSara' }, 'Sara'],
  ['a line break and NUL', { name: 'Sa\nra\0' }, 'Sa ra'],
  ['half an emoji', { name: 'Kim\ud83d' }, 'Kim\ufffd'],
  ['64 emoji', { name: '🦊'.repeat(64) }, `${'🦊'.repeat(9)}…`],
])('makes something visible of %s', (_, person, label) => {
  expect(makeLabel(person, [])).toBe(label);
});

test('tells namesakes apart, whatever their case, width or hidden letters', () => {
  const names = ['Sara', 'Sara', 'sara', 'Sa\u200bra', 'Ｓara', 'Sara 2'];
  expect(labelsOf(lobbyOf(6, { names }))).toEqual([
    'Sara',
    'Sara 2',
    'sara 3',
    'Sara 4',
    'Ｓara 5',
    'Sara 2 2',
  ]);
});

test('gives no stand-in the name of a person', () => {
  expect(labelsOf(lobbyOf(2, { names: ['rocco'], standIns: 1 }))).toEqual(['rocco', 'Lola']);
});

test('keeps a label when its namesake leaves, or its owner is renamed', () => {
  const table = new TestGame(lobbyOf(2, { names: ['Sara', 'Sara'] }));
  table.play({ type: 'leave', userId: userAt(0) });
  expect(table.refusal({ type: 'join', ...personAt(1, 'Zara') })).toBe('already_seated');
  expect(labelsOf(table.state)).toEqual(['Sara 2']);
});

test('any names give labels that are short, well formed, visible and distinct', () => {
  const tricky = fc.constantFrom('a', ' ', '\u3164', '\u200d', '\u0301', '\u202e', '🦊', '\ud83d');
  const flag = fc.constant(`🏴${'\u{e0067}'.repeat(30)}`);
  const name = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: tricky, size: 'medium' }));
  const property = fc.property(fc.array(fc.oneof(name, flag), { maxLength: 10 }), (names) => {
    const labels = labelsOf(lobbyOf(names.length, { names }));
    expect(new Set(labels).size).toBe(names.length);
    for (const label of labels) {
      expect(label.length).toBeLessThanOrEqual(MAX_LABEL_LENGTH);
      expect(label.isWellFormed()).toBe(true);
      expect(label).toMatch(/[\p{L}\p{N}\p{P}\p{S}]/u);
      expect(label).not.toMatch(/[\p{Cc}\p{Bidi_Control}\u3164]/u);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
