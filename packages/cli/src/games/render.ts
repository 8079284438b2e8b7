import type { HoldReason } from '@golare/game';
import type { ListedGame } from '@golare/store';
import { renderTable } from '@golare/terminal';
import { dollars } from '../format.ts';
import { groupName } from './find.ts';
import type { GroupRow, PlayFacts, ShownGame } from './inspect.ts';

const WHY_HELD: Partial<Record<string, string>> = {
  muted: 'The bot may not write in the group. An admin there can allow it.',
  topic_closed: "The game's topic is closed. An admin there can open it.",
  undelivered: 'Some buttons keep failing to be sent. See `golare jobs list --status parked`.',
  unheard: 'No updates arrive from Telegram. Run `golare doctor`.',
  new_bot: 'Some players have yet to start the new bot.',
  unreadable: "It cannot be read or advanced. The gateway's log says why.",
} satisfies Record<HoldReason, string>;

const ACCESS = { allowed: 'allowed', not_allowed: 'not in ALLOWED_CHATS', blocked: 'blocked' };

const minuteOf = (time: string): string =>
  new Date(time).toISOString().slice(0, 16).replace('T', ' ');

export function renderGames(games: readonly ListedGame[]): string {
  if (games.length === 0) return 'No games.';
  return renderTable([
    ['Game', 'Group', 'Chat', 'Status', 'Round', 'Opened (UTC)', 'Cost'],
    ...games.map(({ id, title, chatId, status, heldFor, round, openedAt, usd }) => [
      id,
      title ?? '-',
      String(chatId),
      heldFor ? `${status}, held: ${heldFor}` : status,
      String(round || '-'),
      minuteOf(openedAt),
      dollars(usd),
    ]),
  ]);
}

export function renderGroups(groups: readonly GroupRow[]): string {
  if (groups.length === 0) return 'No groups.';
  return renderTable([
    ['Group', 'Chat', 'Access', 'Games', 'Playing'],
    ...groups.map(({ title, chatId, access, games, isPlaying }) => [
      title ?? '-',
      String(chatId),
      ACCESS[access],
      String(games),
      isPlaying ? 'yes' : 'no',
    ]),
  ]);
}

export function renderGame(game: ShownGame): string {
  const { id, status, heldFor, round, openedAt, endedAt, usd } = game;
  const rows = [
    ['Game', id],
    ['Group', groupName(game)],
    ['Status', status],
    ['Held', heldFor && (WHY_HELD[heldFor] ?? heldFor)],
    ['Round', round > 0 && String(round)],
    ...(game.step === null ? [] : playRows(game)),
    ['Opened', `${minuteOf(openedAt)} UTC`],
    ['Ended', endedAt && `${minuteOf(endedAt)} UTC`],
    ['Cost', dollars(usd)],
  ];
  const filled = rows.flatMap(([label, text]) => (label && text ? [[label, text]] : []));
  return renderTable(filled, { header: false });
}

function playRows(facts: PlayFacts): (string | null)[][] {
  const { step, deadline, score, ending, players, pace, language } = facts;
  const names = players.map(
    ({ name, isHost, isStandIn }) => name + (isHost ? ' (host)' : isStandIn ? ' (stand-in)' : ''),
  );
  return [
    ending
      ? ['Result', ending.winner ? `${ending.winner} won` : `no winner: ${ending.reason}`]
      : ['Step', deadline ? `${step}, until ${minuteOf(deadline)} UTC` : step],
    ['Score', step === 'lobby' ? null : `Ligan ${score.ligan}, Aina ${score.aina}`],
    ['Players', names.join(', ')],
    ['Pace', pace],
    ['Language', language],
  ];
}
