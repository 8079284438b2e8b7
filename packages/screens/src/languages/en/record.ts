import type { WinCount } from '@golare/game';
import type { Pack } from '../sv/index.ts';

const gamesOf = (games: number): string => `${games} ${games === 1 ? 'game' : 'games'}`;
const winsOf = ({ games, wins }: WinCount): string =>
  `${wins} ${wins === 1 ? 'win' : 'wins'} in ${gamesOf(games)}`;

export const season: Pack['season'] = {
  name: (number) => `Season ${number}`,
  heading: (number, games) => `📊 <b>Stats for season ${number}</b>, ${gamesOf(games)}`,
  won: ({ ligan, aina }) => `Wins: <b>Gang ${ligan} – ${aina} Cops</b>`,
  winsOf,
  leaders: (names, count) => `On top: ${names}, with ${winsOf(count)}.`,
  andOthers: (names, others) => `${names} and ${others} more`,
  more: (count) => `And ${count} more. Send /stats in private for your own.`,
  earlier: (number) => `/stats ${number} shows last season.`,
  empty: (number) =>
    `📊 <b>No stats for season ${number} yet.</b> Send /newgame, and I'll open a table. A game counts once it has been played to the end with at least two people in it.`,
  erased: (number) => `📊 No stats are left from season ${number}.`,
  unknown: (current) =>
    `I don't know that season. You are in season ${current}: send /stats, or /stats ${current}.`,
  show: '📊 The season',
  startNew: '🏁 New season',
  askToClose: (number) =>
    `🏁 <b>Close season ${number}?</b> The table starts from zero, and the old one stays under /stats ${number}. My memory does not start over.`,
  close: (number) => `Close season ${number}`,
  keepOpen: 'Leave it',
  stillOpen: (number) => `Season ${number} goes on.`,
  closed: (number) =>
    `🏁 <b>Season ${number} is closed.</b> /stats ${number} shows the final table.`,
  champions: (names, count) => `👑 The crown goes to ${names}, with ${winsOf(count)}.`,
};

export const seasonPicture: Pack['seasonPicture'] = {
  subtitle: (games) => `${gamesOf(games)}. I have kept the books.`,
  wins: 'Wins',
  games: 'Games',
  sides: { ligan: 'Gang', aina: 'Cops' },
  key: 'For each side: wins / games',
};

export const record: Pack['record'] = {
  heading: (group) => `📊 <b>Your stats</b> in ${group}`,
  total: (count) => `All seasons: ${winsOf(count)}`,
  onSide: {
    ligan: (wins) => `🤝 For the Gang: ${wins}`,
    aina: (wins) => `🐀 For the Cops: ${wins}`,
  },
  partners: {
    best: (names, wins) => `Best with ${names}: ${wins}`,
    worst: (names, wins) => `Worst with ${names}: ${wins}`,
  },
  none: '📊 I have no stats on you. Send /newgame in a group and play to the end, with at least one more person. /privacy lets you choose whether you are listed.',
  question: (group) =>
    `🗂 <b>May I remember your results</b> in ${group}? That is only what the whole group sees when a game ends, never the chat. It makes up /stats, and old grudges that I bring up in later games.

If you don't answer, I forget each result after 30 days. If you stay out, I erase them at once. You can change your mind with /privacy.`,
  keep: '🗂 Remember me',
  stayOut: '🔥 Erase, leave me out',
  kept: (group) =>
    `🗂 In ${group}, <b>I remember your results</b> until you tell me to forget. You can change that with /privacy.`,
  stayingOut: (group) =>
    `🔥 In ${group}, <b>you are left out of the stats</b>, and I hold no results of yours. You can change that with /privacy.`,
};
