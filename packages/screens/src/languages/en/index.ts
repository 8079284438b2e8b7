import type { Pack } from '../sv/index.ts';
import { commands } from './commands.ts';
import { ending, lastChance, recap } from './ending.ts';
import { guide } from './guide.ts';
import { hosting, seats, settings } from './hosting.ts';
import { joining, lobby, opening, role } from './lobby.ts';
import { notices, refusals } from './notices.ts';
import { privacy } from './privacy.ts';
import { action, ballot, mission, picker, reminders, reveal } from './round.ts';
import { investigation, relay, watch } from './side-actions.ts';
import { status } from './status.ts';
import { words } from './words.ts';

export const en: Pack = {
  words,
  commands,
  guide,
  lobby,
  joining,
  opening,
  role,
  mission,
  picker,
  ballot,
  action,
  reminders,
  reveal,
  status,
  relay,
  watch,
  investigation,
  lastChance,
  ending,
  recap,
  hosting,
  seats,
  settings,
  privacy,
  notices,
  refusals,
};
