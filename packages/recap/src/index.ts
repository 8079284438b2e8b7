export { drawRecap } from './draw-recap.ts';
export {
  type Recap,
  type RecapRound,
  type RecapSeat,
  type RecapWords,
  recapSchema,
} from './recap.ts';
