import { publicView } from '@golare/game';
import { finishedGame } from '@golare/game/samples';
import { expect, test } from '@jest/globals';
import { recapPicture } from './recap.ts';
import { ScreenContext } from './screen-context.ts';

const view = publicView(finishedGame({ seats: 5 }));
const other = (named, right = false, blocked = false) => ({ named, right, blocked });

test.each([
  ['Sista Chansen vände spelet', { named: [1], hit: true }],
  ['Båda hade rätt i Sista Chansen', { named: [1], counter: other([2, 3], true, true) }],
  ['Sista Chansen missade', { named: [1] }],
  ['Sista Chansen missade', { named: [1], counter: other([2, 3]) }],
  ['Poängen stod sig i Sista Chansen', { named: [1], counter: other([2, 3], true) }],
  ['Poängen stod sig i Sista Chansen', { counter: other([2, 3]) }],
  ['Ingen gissning i Sista Chansen', {}],
  ['Ingen gissning i Sista Chansen', { counter: other([]) }],
])('the recap says "%s" of %j', (subtitle, guesses) => {
  const lastChance = { side: 'aina', named: [], hit: false, counter: null, ...guesses };
  const picture = recapPicture(new ScreenContext(view), { ...view.ending, lastChance });
  expect(picture.words.subtitle).toBe(subtitle);
});
