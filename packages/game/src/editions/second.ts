import { FIRST_EDITION } from './first.ts';
import type { Rules } from './rules.ts';

/** A tip-off would name a lone Golare, who is also too easily found to be guessed. */
const ONE_GOLARE = { golare: 1, tipOff: false, showdown: null };
const TWO_GOLARE = { golare: 2, tipOff: true, showdown: { ainaNeeds: 1 } };
const THREE_GOLARE = { golare: 3, tipOff: true, showdown: { ainaNeeds: 2 } };

/** A table pools what it learns, so no single answer may be worth much. */
const ODDS = { clueAccuracy: 0.6, investigationAccuracy: 0.6 };

/** Balanced for tables that talk. docs/balance.md gives the reason for each change. */
export const SECOND_EDITION: Rules = {
  ...FIRST_EDITION,
  partnerNotes: true,
  fullReveal: true,
  // Without a point there is no guess, or a Högra Hand who came out would lose every game.
  loneGolarePicks: [0, 2, 2],
  optionalRoles: [
    { role: 'kameleont', minSeats: 5 },
    { role: 'mullvad', minSeats: 5 },
    { role: 'livvakt', minSeats: 5 },
  ],
  tables: [
    { seats: 4, teamSizes: [3, 3, 3, 3, 3], ...ONE_GOLARE, ...ODDS },
    { seats: 5, teamSizes: [3, 3, 3, 3, 3], ...TWO_GOLARE, ...ODDS, investigationAccuracy: 0.65 },
    { seats: 6, teamSizes: [4, 4, 3, 3, 3], ...TWO_GOLARE, ...ODDS },
    { seats: 7, teamSizes: [5, 4, 4, 4, 4], ...TWO_GOLARE, ...ODDS },
    { seats: 8, teamSizes: [6, 5, 5, 4, 4], ...TWO_GOLARE, ...ODDS },
    { seats: 9, teamSizes: [5, 5, 3, 3, 3], ...THREE_GOLARE, ...ODDS },
    { seats: 10, teamSizes: [5, 5, 4, 3, 3], ...THREE_GOLARE, ...ODDS },
  ],
};
