import { clockTimesOf } from '@golare/game';
import type { Content } from '../draft.ts';
import { durationText } from '../duration.ts';
import { lines, paragraphs } from '../html.ts';
import type { ScreenContext } from '../screen-context.ts';
import { button } from '../taps.ts';

export function lobbyBoard(screen: ScreenContext): Content {
  const { view, t } = screen;
  if (view.status !== 'lobby') {
    return {
      text: view.round > 0 ? t.lobby.started(screen.names(screen.everyone)) : t.lobby.closed,
    };
  }
  const game = view.id;
  const missing = view.rules.minSeats - view.seats.length;
  const hasStandIn = view.seats.some((seat) => seat.standIn);
  const pace =
    view.pace === 'snabb'
      ? t.lobby.quickPace(durationText(view.quickRoundSeconds))
      : t.lobby.classicPace(t.words.dayInBrief(clockTimesOf(view.rules, view.dayPreset)));
  return {
    text: paragraphs(
      lines(t.lobby.title, t.lobby.pitch, pace),
      lines(t.lobby.seated(view.seats.length), roster(screen) || t.lobby.empty),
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

function roster(screen: ScreenContext): string {
  const rows = screen.everyone.map((seat) => {
    const name = screen.name(seat);
    return `${seat + 1}. ${seat === screen.view.host ? screen.t.lobby.host(name) : name}`;
  });
  return lines(...rows);
}
