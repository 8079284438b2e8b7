import { inputError, quoted } from './input-error.ts';
import { nameKey, textOf } from './names.ts';
import { type ChatPlayer, type ChatPlayers, isHandleOf } from './players.ts';

export interface ToldNickname {
  player: string;
  nickname: string;
}

const EXAMPLE = '"Karl=Kalle,Karl=KK"';

/** Parses the value of `--nicknames`, such as "Karl=Kalle,Karl=KK". */
export function parseNicknames(list: string): ToldNickname[] {
  const entries = list.split(',').filter((entry) => entry.trim() !== '');
  if (entries.length === 0) throw inputError(`--nicknames is empty. Write it as ${EXAMPLE}.`);
  return entries.map((entry) => {
    const [player, nickname, ...rest] = entry.split('=').map(textOf);
    if (player === undefined || nickname === undefined || rest.length > 0) {
      throw inputError(`--nicknames has ${quoted(entry)}. Write it as ${EXAMPLE}.`);
    }
    return { player, nickname };
  });
}

/** Finds a player by the name that the report gives them, or else by username or first name. */
function playerCalled(name: string, players: readonly ChatPlayer[]): ChatPlayer {
  const wanted = nameKey(name);
  const exact = players.find(({ label }) => nameKey(label) === wanted);
  if (exact) return exact;
  const [only, other] = players.filter(
    (player) => nameKey(player.label).split(/\s/)[0] === wanted || isHandleOf(player, name),
  );
  if (only && !other) return only;
  throw inputError(
    other
      ? `--nicknames names ${quoted(name)}, which fits several players. Write the whole name, such as ${quoted(other.label)}.`
      : `--nicknames names ${quoted(name)}, who is not a player. Check the name, or list them in --players.`,
  );
}

/** Gives the players their nicknames. A nickname that two players share is read as neither's. */
export function withNicknames(table: ChatPlayers, told: readonly ToldNickname[]): ChatPlayers {
  const owners = told.map(({ player }) => playerCalled(player, table.players));
  const nicknamed = (player: ChatPlayer): ChatPlayer => ({
    ...player,
    nicknames: told.filter((_, at) => owners[at] === player).map(({ nickname }) => nickname),
  });
  return {
    players: table.players.map(nicknamed),
    bySender: new Map([...table.bySender].map(([id, player]) => [id, nicknamed(player)])),
  };
}
