import {
  countsForRecord,
  type Ending,
  type LastChanceResult,
  type Role,
  type Side,
} from '@golare/game';
import { button } from './buttons.ts';
import type { Content, Draft } from './draft.ts';
import { bold, lines, paragraphs } from './html.ts';
import { guessText } from './last-chance.ts';
import { recapCaption, recapPicture, recapText } from './recap.ts';
import { askForAlertButton } from './replies/lobby-alerts.ts';
import type { ScreenContext } from './screen-context.ts';
import { narrated } from './story.ts';
import { titlesText } from './titles.ts';

/** The order in which the roles are revealed. The Golare come last, for the suspense. */
const REVEAL_ORDER: Readonly<Record<Role, number>> = {
  akta: 1,
  livvakt: 2,
  hogra_hand: 3,
  golare: 4,
  kameleont: 5,
  mullvad: 6,
};

/** How a game ends in the group: the result, the roles with a pause between, the titles and the recap. */
export function finaleDrafts(screen: ScreenContext, ending: Ending, pauseMs: number): Draft[] {
  const roles = [...new Set(ending.roles)]
    .sort((a, b) => REVEAL_ORDER[a] - REVEAL_ORDER[b])
    .map((role) => roleText(screen, ending, role));
  if (ending.winner !== null) {
    const texts = [...roles, titlesText(screen)].filter(Boolean);
    const reveal = [...texts.map((text) => ({ text })), recap(screen, ending)];
    return [winnerDraft(screen, ending.winner, ending.lastChance), ...inTurn(reveal, pauseMs)];
  }
  const stopped = stoppedText(screen, ending);
  if (ending.roles.length === 0) return inTurn([{ text: screen.withNewGameHint(stopped) }], 0);
  return inTurn([{ text: paragraphs(stopped, ...roles) }, recap(screen, ending)], 0);
}

export function stoppedText({ t }: ScreenContext, { reason }: Ending): string {
  return reason === 'finished' ? '' : t.ending.stopped[reason];
}

function roleText(screen: ScreenContext, { roles, golade }: Ending, role: Role): string {
  const { t } = screen;
  const holders = screen.everyone.filter((seat) => roles[seat] === role);
  const deeds = golade.map((seats, index) => {
    const own = seats.filter((seat) => holders.includes(seat));
    return own.length > 0 && t.ending.deed(screen.names(own), index + 1);
  });
  return lines(t.ending.roles[role](screen.names(holders)), ...deeds);
}

function winnerDraft(
  screen: ScreenContext,
  winner: Side,
  lastChance: LastChanceResult | null,
): Draft {
  const { t, view } = screen;
  return narrated({
    scene: 'finale',
    round: view.round,
    title: `🏆 ${bold(`${t.ending.winner[winner]}!`)}`,
    prose: t.ending.prose[winner],
    facts: lines(t.words.score(view.score), lastChance && guessText(screen, lastChance)),
  });
}

function recap(screen: ScreenContext, ending: Ending): Content {
  const { t, view } = screen;
  const game = view.id;
  const season = countsForRecord(view) ? [button(t.season.show, { kind: 'season', game })] : [];
  const reveal = view.rules.fullReveal
    ? [[button(t.fullReveal.button, { kind: 'reveal', game })]]
    : [];
  return {
    text: recapText(screen, ending),
    picture: { caption: recapCaption(screen, ending), recap: recapPicture(screen, ending) },
    buttons: [
      [button(t.ending.rematch, { kind: 'rematch', game }, 'primary'), ...season],
      ...reveal,
      [askForAlertButton(view.language)],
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
