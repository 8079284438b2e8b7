import { RULES } from '@golare/game';
import type { Content } from '../draft.ts';
import { lines, paragraphs } from '../html.ts';
import type { ScreenContext } from '../screen-context.ts';
import { button } from '../taps.ts';

export function lobbyBoard(stage: ScreenContext, quickRoundSeconds: number): Content {
  const { view, t } = stage;
  if (view.status !== 'lobby') {
    return { text: view.round > 0 ? t.lobby.started(stage.names(stage.everyone)) : t.lobby.closed };
  }
  const game = view.id;
  const missing = RULES.minSeats - view.seats.length;
  const hasStandIn = view.seats.some((seat) => seat.standIn);
  const pace =
    view.pace === 'snabb' ? t.lobby.quickPace(duration(quickRoundSeconds)) : t.lobby.classicPace;
  return {
    text: paragraphs(
      lines(t.lobby.title, t.lobby.pitch, pace),
      lines(t.lobby.seated(view.seats.length), roster(stage) || t.lobby.empty),
      missing > 0 ? t.lobby.needMore(missing) : t.lobby.ready,
    ),
    buttons: [
      [
        button(t.lobby.join, { kind: 'join', game }, 'primary'),
        button(t.lobby.leave, { kind: 'leave', game }),
      ],
      [button(t.lobby.addStandIn, { kind: 'addStandIn', game })],
      ...(hasStandIn ? [[button(t.lobby.removeStandIn, { kind: 'removeStandIn', game })]] : []),
      [button(t.lobby.start, { kind: 'start', game }, 'success')],
    ],
  };
}

function roster(stage: ScreenContext): string {
  const rows = stage.everyone.map((seat) => {
    const name = stage.name(seat);
    return `${seat + 1}. ${seat === stage.view.host ? stage.t.lobby.host(name) : name}`;
  });
  return lines(...rows);
}

function duration(seconds: number): string {
  return seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
}
