import { z } from 'zod';

/**
 * Every title, in order of precedence: a player gets the first that they have earned. The record
 * stores these ids, so none may be renamed or removed.
 */
export const TITLE_IDS = [
  'loneNo',
  'serialSnitch',
  'crocodileTears',
  'cleanHands',
  'doubleBooked',
  'arsonist',
  'sleeper',
  'nose',
  'insideJob',
  'invisible',
  'rock',
  'closer',
  'shadow',
  'burned',
  'decoy',
  'scapegoat',
  'jinx',
  'blueEyed',
  'brakePad',
  'bouncer',
  'benchWarmer',
] as const;

export const titleIdSchema = z.enum(TITLE_IDS);
export type TitleId = z.infer<typeof titleIdSchema>;
