export type { EventOf, GameEvent, PublicEvent, SecretEvent } from './model/events.ts';
export { gameEventSchema } from './model/events.ts';
export type { GameState, Language, Pace, Role, Status } from './model/state.ts';
export { gameStateSchema, languageSchema, paceSchema } from './model/state.ts';
export type { GameSummary } from './model/views.ts';
