import type { Pack } from '../sv/index.ts';

export const lobbyAlerts: Pack['lobbyAlerts'] = {
  opened: (group) => `🔔 <b>I am gathering people</b> in ${group}. There is a chair for you.`,
  on: (group) => `🔔 <b>I will tell you</b> here when a new game opens in ${group}.`,
  off: (group) => `🔕 <b>I will not tell you</b> of new games in ${group}.`,
  noted: '🔔 Noted, I will tell you in private when the next game opens. Anyone else?',
  offer: '🔔 Tap the button, and I will tell you in private when the next game opens.',
  none: '🔕 I tell you of no new games. Send /notify in a group, and I will say when one opens there.',
  start: '🔔 Ping me next time',
  stop: '🔕 Stop pinging',
};
