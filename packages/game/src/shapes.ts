export type { DayPreset } from './editions/rules.ts';
export { DEFAULT_LANGUAGE, LANGUAGES, type Language } from './languages.ts';
export type { EventOf, GameEvent, PublicEvent, SecretEvent } from './model/events.ts';
export { gameEventSchema } from './model/events.ts';
export type { GameState, HoldReason, Pace, Role, Status } from './model/state.ts';
export {
  dayPresetSchema,
  gameStateSchema,
  holdReasonSchema,
  languageSchema,
  paceSchema,
  roleSchema,
  sideSchema,
} from './model/state.ts';
export type { GameSummary } from './model/views.ts';
