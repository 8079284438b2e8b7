import type { Rules } from '@golare/game';
import type { Pack } from '../sv/index.ts';
import { commands } from './commands.ts';
import { ending, lastChance, recap, showdown } from './ending.ts';
import { fullReveal } from './full-reveal.ts';
import { guide } from './guide.ts';
import { history } from './history.ts';
import { holds } from './holds.ts';
import { hosting, seats, settings } from './hosting.ts';
import { joining, lobby, opening, role } from './lobby.ts';
import { lobbyAlerts } from './lobby-alerts.ts';
import { nicknames } from './nicknames.ts';
import { notices, refusals } from './notices.ts';
import { operator } from './operator.ts';
import { privacy } from './privacy.ts';
import { record, season, seasonPicture } from './record.ts';
import { action, ballot, mission, picker, ready, reminders, reveal } from './round.ts';
import { investigation, partnerNote, relay, watch } from './side-actions.ts';
import { status } from './status.ts';
import { times } from './times.ts';
import { tip } from './tips.ts';
import { titles } from './titles.ts';
import { words } from './words.ts';

export const en = (rules: Rules): Pack => ({
  words,
  commands,
  guide: guide(rules),
  times,
  lobby: lobby(rules),
  joining,
  opening: opening(rules),
  role,
  mission,
  picker: picker(rules),
  ballot: ballot(rules),
  action,
  ready,
  reminders,
  reveal: reveal(rules),
  status: status(rules),
  relay: relay(rules),
  partnerNote,
  watch,
  investigation,
  tip,
  nicknames,
  lastChance,
  showdown,
  ending: ending(rules),
  recap,
  history,
  season,
  seasonPicture,
  record,
  fullReveal,
  titles,
  lobbyAlerts,
  hosting: hosting(rules),
  holds: holds(rules),
  operator: operator(rules),
  seats: seats(rules),
  settings,
  privacy,
  notices,
  refusals,
});
