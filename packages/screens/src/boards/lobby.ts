import { clockTimesOf, type OptionalRole, seatsNeededFor } from '@golare/game';
import { button } from '../buttons.ts';
import type { Button, Content } from '../draft.ts';
import { lines, paragraphs } from '../html.ts';
import { optionalRolesText } from '../optional-roles.ts';
import type { ScreenContext } from '../screen-context.ts';
import { durationText } from '../time-text.ts';

export function lobbyBoard(screen: ScreenContext): Content {
  const { view, t } = screen;
  if (view.status !== 'lobby') {
    if (view.round === 0) return { text: screen.withNewGameHint(t.lobby.closed) };
    return { text: t.lobby.started(screen.names(screen.everyone)) };
  }
  const game = view.id;
  const missing = (seatsNeededFor(view.rules, view.optionalRoles) ?? 0) - view.seats.length;
  const hasStandIn = view.seats.some((seat) => seat.standIn);
  const pace =
    view.pace === 'snabb'
      ? t.lobby.quickPace(durationText(view.quickRoundSeconds))
      : t.lobby.classicPace(t.words.dayInBrief(clockTimesOf(view.rules, view.dayPreset)));
  return {
    text: paragraphs(
      lines(t.lobby.title, t.lobby.pitch, pace),
      lines(t.lobby.seated(view.seats.length), roster(screen) || t.lobby.empty),
      optionalRolesText(screen) || t.lobby.noOptionalRoles,
      missing > 0 ? t.lobby.needMore(missing) : t.lobby.ready,
    ),
    buttons: [
      [
        button(t.lobby.join, { kind: 'join', game }, 'primary'),
        button(t.lobby.leave, { kind: 'leave', game }),
      ],
      [button(t.lobby.addStandIn, { kind: 'addStandIn', game })],
      ...(hasStandIn ? [[button(t.lobby.removeStandIn, { kind: 'removeStandIn', game })]] : []),
      view.rules.optionalRoles.map(({ role }) => roleSwitch(screen, role)),
      [button(t.lobby.start, { kind: 'start', game }, 'success')],
    ],
  };
}

/** The button says which way it switches, so that two quick taps do not undo each other. */
function roleSwitch({ view, t }: ScreenContext, role: OptionalRole): Button {
  const isOn = view.optionalRoles.includes(role);
  const label = `${isOn ? '✅' : '➕'} ${t.words.roles[role]}`;
  return button(label, { kind: 'switchRole', game: view.id, role, answer: isOn ? 'no' : 'yes' });
}

function roster(screen: ScreenContext): string {
  const rows = screen.everyone.map((seat) => {
    const name = screen.name(seat);
    return `${seat + 1}. ${seat === screen.view.host ? screen.t.lobby.host(name) : name}`;
  });
  return lines(...rows);
}
