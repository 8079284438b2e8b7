import { rulesOf, tableOf } from '../editions/rules-of.ts';
import type { CommandOf, SeatContext } from '../model/commands.ts';
import { accept, type Decision, type RefusalCode, refuse } from '../model/decision.ts';
import type { GameState } from '../model/state.ts';
import type { PublicView } from '../model/views.ts';
import { ROLES } from '../roles.ts';
import { currentRound, updateRound } from '../round/history.ts';
import { recipientOf, seatOf, seatsWhere } from '../table/seats.ts';
import { relayTextRefusal } from './relay-text.ts';

export function relaysLeft(state: GameState, seat: number): number {
  const sent = state.rounds.at(-1)?.relays.filter((sender) => sender === seat).length ?? 0;
  return rulesOf(state).relaysPerRound - sent;
}

export function relayRefusal(state: GameState, seat: number): RefusalCode | null {
  return relaysLeft(state, seat) > 0 ? null : 'no_relays_left';
}

/** The seats that a note may go to: those of other people, since a stand-in reads nothing. */
export function relayTargets(state: GameState, seat: number): number[] {
  return seatsWhere(state, ({ standIn }, index) => !standIn && index !== seat);
}

/** Whether any two Golare know each other. Only public facts decide it, so all get the same choice. */
export function offersPartnerNotes({
  rules,
  golareCount,
  optionalRoles,
}: Pick<PublicView, 'rules' | 'golareCount' | 'optionalRoles'>): boolean {
  const unknown = optionalRoles.filter(
    (role) => ROLES[role].side === 'aina' && !ROLES[role].knownAsGolare,
  );
  return rules.partnerNotes && golareCount - unknown.length > 1;
}

/** It never asks for the sender's role: a note to partners that one does not have is just spent. */
function recipientRefusal(
  state: GameState,
  { to, meantFor }: CommandOf<'relay'>,
  seat: number,
): RefusalCode | null {
  if (to === null) return null;
  if (to === 'partners') {
    const table = { rules: rulesOf(state), golareCount: tableOf(state).golare };
    return offersPartnerNotes({ ...table, optionalRoles: state.optionalRoles })
      ? null
      : 'invalid_target';
  }
  if (typeof meantFor === 'number' && state.seats[to] && recipientOf(state, to) !== meantFor) {
    return 'recipient_gone';
  }
  return relayTargets(state, seat).includes(to) ? null : 'invalid_target';
}

/** Accepts a note sent with /viska. The text is checked here and kept nowhere. */
export function relay(
  state: GameState,
  command: CommandOf<'relay'>,
  { seat }: SeatContext,
): Decision {
  const { to, text } = command;
  const spent = relayRefusal(state, seat);
  if (spent) return refuse(spent, rulesOf(state).relaysPerRound);
  const unreachable = recipientRefusal(state, command, seat);
  if (unreachable) return refuse(unreachable);
  const usernames = state.seats.flatMap(({ username }) => username ?? []);
  const refusal = relayTextRefusal(text, usernames, rulesOf(state).relayMaxLength);
  if (refusal) return { ok: false, refusal };

  const { number: round, relays } = currentRound(state);
  const next = updateRound(state, { relays: [...relays, seat] });
  const left = relaysLeft(next, seat);
  return accept({
    state: next,
    events: [{ type: 'relay_accepted', secret: true, seat, round, to, left }],
  });
}

/** Gives a note back to its sender, since it could not be delivered. It works in a pause too. */
export function returnRelay(state: GameState, { userId }: CommandOf<'return_relay'>): Decision {
  if (state.phase.step === 'lobby') return refuse('not_started');
  const seat = seatOf(state, userId);
  if (seat === null) return refuse('not_seated');
  const { relays } = currentRound(state);
  const spent = relays.lastIndexOf(seat);
  const next = spent < 0 ? state : updateRound(state, { relays: relays.toSpliced(spent, 1) });
  const left = relaysLeft(next, seat);
  return accept({ state: next, events: [{ type: 'relay_returned', secret: true, seat, left }] });
}
