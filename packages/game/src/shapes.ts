// The stored shapes alone, for packages that parse them and must not load the rules.
export type { DayPreset } from './editions/rules.ts';
export { DEFAULT_LANGUAGE, LANGUAGES, type Language } from './languages.ts';
export type { EventOf, GameEvent, PublicEvent, SecretEvent } from './model/events.ts';
export { gameEventSchema } from './model/events.ts';
export {
  BASE_ROLES,
  type BaseRole,
  OPTIONAL_ROLES,
  type OptionalRole,
} from './model/role-names.ts';
export type { GameState, HoldReason, Pace, Role, Status } from './model/state.ts';
export {
  dayPresetSchema,
  gameStateSchema,
  holdReasonSchema,
  languageSchema,
  optionalRoleSchema,
  paceSchema,
  roleSchema,
  sideSchema,
  waitSchema,
} from './model/state.ts';
export type { GameSummary } from './model/views.ts';
export type { GameResult } from './record/results.ts';
export type { OwnRecord, Season } from './record/standings.ts';
export { TITLE_IDS, type TitleId, titleIdSchema } from './record/title-ids.ts';
