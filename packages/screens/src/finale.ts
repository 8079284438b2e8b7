import type { Ending, LastChanceResult, Role, Side } from '@golare/game';
import type { Content, Draft } from './draft.ts';
import { bold, lines, paragraphs } from './html.ts';
import { recapCaption, recapPicture, recapText } from './recap.ts';
import type { ScreenContext } from './screen-context.ts';
import { narrated } from './story.ts';
import { button } from './taps.ts';

const LOYAL_FIRST: readonly Role[] = ['akta', 'hogra_hand', 'golare'];

/** How a game ends in the group: the result, the roles with a pause between, and the recap. */
export function finaleDrafts(stage: ScreenContext, ending: Ending, pauseMs: number): Draft[] {
  const { t } = stage;
  const roles = LOYAL_FIRST.map((role) => roleText(stage, ending, role));
  if (ending.winner !== null) {
    const reveal = [...roles.map((text) => ({ text })), recap(stage, ending)];
    return [winnerDraft(stage, ending.winner, ending.lastChance), ...inTurn(reveal, pauseMs)];
  }
  const stopped = stoppedText(stage, ending);
  if (ending.roles.length === 0) return inTurn([{ text: lines(stopped, t.ending.again) }], 0);
  return inTurn([{ text: paragraphs(stopped, ...roles) }, recap(stage, ending)], 0);
}

export function stoppedText({ t }: ScreenContext, { reason }: Ending): string {
  return reason === 'finished' ? '' : t.ending.stopped[reason];
}

function roleText(stage: ScreenContext, { roles, golade }: Ending, role: Role): string {
  const { t } = stage;
  const holders = stage.everyone.filter((seat) => roles[seat] === role);
  const deeds = golade.map(
    (seats, index) => seats.length > 0 && t.ending.deed(stage.names(seats), index + 1),
  );
  return lines(t.ending.roles[role](stage.names(holders)), ...(role === 'golare' ? deeds : []));
}

function winnerDraft(
  stage: ScreenContext,
  winner: Side,
  lastChance: LastChanceResult | null,
): Draft {
  const { t, view } = stage;
  return narrated({
    scene: 'finale',
    round: view.round,
    title: `🏆 ${bold(`${t.ending.winner[winner]}!`)}`,
    prose: t.ending.prose[winner],
    facts: lines(t.words.score(view.score), lastChance && guessText(stage, lastChance)),
  });
}

function guessText(stage: ScreenContext, { side, named, hit }: LastChanceResult): string {
  const { ending } = stage.t;
  if (named.length === 0) return ending.noGuess(ending.guessers[side]);
  return (hit ? ending.hit : ending.miss)(ending.guessers[side], stage.names(named));
}

function recap(stage: ScreenContext, ending: Ending): Content {
  return {
    text: recapText(stage, ending),
    picture: { caption: recapCaption(stage, ending), recap: recapPicture(stage, ending) },
    buttons: [
      [button(stage.t.ending.rematch, { kind: 'rematch', game: stage.view.id }, 'primary')],
    ],
  };
}

function inTurn(contents: readonly Content[], pauseMs: number): Draft[] {
  return contents.map((content, index) => ({
    name: `ending-${index + 1}`,
    to: 'group',
    priority: 'critical',
    content,
    delayMs: pauseMs * (index + 1),
  }));
}
