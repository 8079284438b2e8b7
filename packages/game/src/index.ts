export type * from './model/commands.ts';
export type { Context, Decision, Random, Refusal, RefusalCode } from './model/decision.ts';
export { isSecret } from './model/events.ts';
export type {
  Attempt,
  Choice,
  CoverReason,
  EndReason,
  LastChanceResult,
  Outcome,
  Score,
  Side,
  SlotKind,
  Step,
  Vote,
} from './model/state.ts';
export type * from './model/views.ts';
export { commandFor, type Move, type Policy } from './policy/move.ts';
export * from './rule-numbers.ts';
export * from './shapes.ts';
