import { FIRST_EDITION } from './first.ts';
import type { Rules } from './rules.ts';

/** A tip-off would name a lone Golare, who is also too easily found to be guessed. */
const ONE_GOLARE = { golare: 1, tipOff: false, showdown: null };
const TWO_GOLARE = { golare: 2, tipOff: true, showdown: { ainaNeeds: 1 } };
const THREE_GOLARE = { golare: 3, tipOff: true, showdown: { ainaNeeds: 2 } };

/** The more players can pool what they learn, the less each of them learns. */
const SMALL = { clueAccuracy: 0.65, investigationAccuracy: 0.65 };
const MEDIUM = { clueAccuracy: 0.6, investigationAccuracy: 0.6 };
const LARGE = { clueAccuracy: 0.55, investigationAccuracy: 0.6 };

/** Balanced for tables that talk. docs/balance.md gives the reason for each change. */
export const SECOND_EDITION: Rules = {
  ...FIRST_EDITION,
  partnerNotes: true,
  fullReveal: true,
  optionalRoles: [
    { role: 'kameleont', minSeats: 5 },
    { role: 'mullvad', minSeats: 5 },
    { role: 'livvakt', minSeats: 5 },
  ],
  tables: [
    { seats: 4, teamSizes: [3, 3, 3, 3, 3], ...ONE_GOLARE, ...SMALL },
    { seats: 5, teamSizes: [3, 3, 3, 3, 3], ...TWO_GOLARE, ...SMALL },
    { seats: 6, teamSizes: [3, 3, 3, 4, 4], ...TWO_GOLARE, ...MEDIUM },
    { seats: 7, teamSizes: [4, 4, 4, 4, 4], ...TWO_GOLARE, ...MEDIUM },
    { seats: 8, teamSizes: [5, 5, 5, 5, 4], ...TWO_GOLARE, ...LARGE },
    { seats: 9, teamSizes: [4, 4, 3, 3, 4], ...THREE_GOLARE, ...LARGE },
    { seats: 10, teamSizes: [4, 4, 4, 4, 3], ...THREE_GOLARE, ...LARGE },
  ],
};
