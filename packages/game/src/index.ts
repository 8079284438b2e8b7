export { decide, refusalOf } from './decide.ts';
export { type Rules, type TableSize, tableSize, teamSize } from './editions/rules.ts';
export { NEWEST_EDITION, NEWEST_RULES, rulesOf, tableOf } from './editions/rules-of.ts';
export type * from './model/commands.ts';
export type { Context, Decision, Random, Refusal, RefusalCode } from './model/decision.ts';
export { isSecret, type NoteRecipient, noteRecipientSchema } from './model/events.ts';
export type {
  Attempt,
  Choice,
  Closing,
  LastChanceResult,
  Outcome,
  Score,
  Side,
  Step,
  Vote,
  Wait,
} from './model/state.ts';
export type * from './model/views.ts';
export { bestOf } from './policy/best-of.ts';
export { chooseMove } from './policy/careful.ts';
export { commandFor, type Move, type Policy } from './policy/move.ts';
export { POLICIES } from './policy/policies.ts';
export { has, type SeatSet, seatsIn, setOf, setsOfSize, sizeOf } from './policy/seat-sets.ts';
export { drawIfAny, drawOne, seededRandom, shuffled } from './random.ts';
export {
  type EarlierGames,
  type Grudge,
  type GrudgeKind,
  grudgesOf,
  type SequelKind,
  sequelsOf,
} from './record/grudges.ts';
export { countsForRecord, resultsOf } from './record/results.ts';
export {
  notablePartners,
  type SeasonStanding,
  standingsOf,
  type TitleCount,
  type WinCount,
} from './record/standings.ts';
export { titlesOf } from './record/titles.ts';
export { isDisguised, mixFits, ROLES, seatsNeededFor, sideOf } from './roles.ts';
export { otherSide } from './round/history.ts';
export { foreseeRound } from './round/interlude.ts';
export { phaseKey, playRefusal } from './round/phase.ts';
export { playStep, type SimulatedSetup, simulatedDealer, simulateGame } from './self-play.ts';
export * from './shapes.ts';
export { offersPartnerNotes } from './side-actions/relay.ts';
export { hasWebAddress } from './side-actions/relay-text.ts';
export { makeLabel } from './table/labels.ts';
export { openLobby } from './table/lobby.ts';
export { coveredSeatOf, recipientOf, roleOf, seatOf } from './table/seats.ts';
export { type ClockTimes, clockTimesOf } from './time/clock-times.ts';
export { dueCommand } from './time/due-command.ts';
export {
  dayOf,
  gameHourMs,
  gameHourOf,
  gameHoursBetween,
  narrationHoldMs,
} from './time/game-clock.ts';
export { isTimeZone } from './time/time-zones.ts';
export { mustHearUntil, nextDueAt } from './time/timers.ts';
export { fullReveal } from './views/full-reveal.ts';
export { publicView, summarize } from './views/public-view.ts';
export { seatView } from './views/seat-view.ts';
export { graphemesOf, visibleText } from './visible-text.ts';
