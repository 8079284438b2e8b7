import { createChatWorkload } from '@golare/behavior/throughput';
import { checkSame } from '../checks.ts';
import { type Figure, median } from '../figure.ts';
import type { Lab } from '../lab/lab.ts';

const [WARM_UP, PASSES] = [10, 40];

export async function reader(lab: Lab): Promise<Figure[]> {
  lab.say('reading the example lines');
  const read = createChatWorkload('sv');
  const expected = read();
  const rates = Array.from({ length: WARM_UP + PASSES }, () => {
    const start = performance.now();
    const counter = read();
    const seconds = (performance.now() - start) / 1000;
    checkSame('every pass counts the same', counter, expected);
    return counter.messages / seconds;
  });
  const value = median(rates.slice(WARM_UP));
  return [{ name: 'reader', value, baseline: 15_000, unit: 'lines/s', atLeast: 1 }];
}
