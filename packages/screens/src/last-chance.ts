import { type LastChanceResult, otherSide, type Showdown, type Side } from '@golare/game';
import { lines } from './html.ts';
import type { ScreenContext } from './screen-context.ts';

/** What each side must mark when both guess. The group and every seat are told the same. */
export function showdownTasks({ t, table }: ScreenContext, { ainaNames }: Showdown): string {
  const { ligan, ainaFirst, ainaAny } = t.showdown.tasks;
  return lines(ligan(table.golare), ainaNames === 1 ? ainaFirst : ainaAny(ainaNames));
}

/** How Sista Chansen went. */
export function guessText(screen: ScreenContext, result: LastChanceResult): string {
  const { ending, lastChance, showdown } = screen.t;
  const { side, named, hit, counter } = result;
  if (counter === null) {
    if (named.length === 0) return ending.noGuess(ending.guessers[side]);
    return (hit ? ending.hit : ending.miss)(ending.guessers[side], screen.names(named));
  }
  const right = hit || counter.blocked;
  const verdicts = right && counter.right ? showdown.bothRight : showdown.verdict;
  return lines(
    lastChance.title,
    answerText(screen, side, { named, right }),
    answerText(screen, otherSide(side), counter),
    verdicts[hit ? 'turned' : 'held'],
  );
}

function answerText(
  screen: ScreenContext,
  side: Side,
  { named, right }: { named: number[]; right: boolean },
): string {
  const { showdown } = screen.t;
  if (named.length === 0) return showdown.noAnswer[side];
  return `${showdown.named[side](screen.names(named))} ${right ? showdown.right : showdown.wrong}`;
}
