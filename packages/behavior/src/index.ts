export { cleanChatText, cutAtGrapheme, isWorthKeeping } from './capture.ts';
export { checkStatements } from './check-statements.ts';
export {
  addCounters,
  countLine,
  emptyCounter,
  HOURS_PER_ROUND,
  relabelDelta,
  sumCounters,
  type TimedLine,
  uncountLine,
} from './counter.ts';
export { withoutTakenNicknames } from './nicknames.ts';
export { analyze } from './profile/analyze.ts';
export type * from './profile/types.ts';
export { createReader, type Reader } from './reading/reader.ts';
export { emptyConfusion, scoreConfusion, type ToneScore } from './score.ts';
export * from './shapes.ts';
