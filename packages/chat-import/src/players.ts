import type { RosterEntry } from '@golare/behavior';
import { inputError, quoted } from './input-error.ts';
import { MAX_PLAYERS } from './limits.ts';
import type { ChatSender, ImportedMessage } from './message.ts';
import { nameKey, textOf } from './names.ts';

export interface NamedPlayer {
  name: string;
  username?: string | undefined;
}

export interface ChatPlayer extends RosterEntry {
  /** The name, with a number if another player has it too. */
  label: string;
}

export interface ChatPlayers {
  players: ChatPlayer[];
  /** Maps a sender's id to their player. A sender who is not here does not play. */
  bySender: ReadonlyMap<string, ChatPlayer>;
}

const ENTRY = /^(.*?)(?:=\s*@?([^=]*))?$/s;

/** Parses the value of `--players`, such as "Sara=@saraaa,Ali". */
export function parsePlayers(list: string): NamedPlayer[] {
  const entries = list.split(',').filter((entry) => entry.trim() !== '');
  if (entries.length === 0) throw inputError('--players is empty. Write it as "Sara=@saraaa,Ali".');
  return entries.map((entry) => {
    const [, start, tag] = ENTRY.exec(entry) ?? [];
    const [name, username] = [textOf(start), tag?.trim()];
    if (name === undefined || (username !== undefined && !/^[\p{L}\p{N}_]+$/u.test(username))) {
      throw inputError(
        `--players has ${quoted(entry)}. Write each as Name or Name=@username, with commas between.`,
      );
    }
    return { name, username };
  });
}

/** Whether a name is a player's `@username`. */
export function isHandleOf({ username }: ChatPlayer, name: string): boolean {
  return Boolean(username) && nameKey(`@${username}`) === nameKey(name);
}

/** Finds a sender's entry in `--players`, by username or whole name, or else by first name. */
function entryFor({ name }: ChatSender, named: NamedPlayer[]): NamedPlayer | undefined {
  const whole = nameKey(name);
  const [first] = whole.split(/\s/);
  return (
    named.find((entry) => entry.username && nameKey(entry.username) === whole.replace(/^@/, '')) ??
    named.find((entry) => nameKey(entry.name) === whole) ??
    named.find((entry) => nameKey(entry.name) === first)
  );
}

type MatchedPlayer = NamedPlayer & { sender?: ChatSender };

/** Pairs entries with senders. Two senders who fit one entry stay two players. */
function seatsByName(named: NamedPlayer[], senders: ChatSender[]): MatchedPlayer[] {
  const entries = senders.map((sender) => entryFor(sender, named));
  return named.flatMap((entry): MatchedPlayer[] => {
    const own = senders.filter((_, at) => entries[at] === entry);
    if (own.length > 1) return own.map((sender) => ({ name: sender.name, sender }));
    return [own[0] ? { ...entry, sender: own[0] } : entry];
  });
}

/** Lists the players that were named, or else every sender under their latest name. */
export function seatPlayers(
  messages: ImportedMessage[],
  named: NamedPlayer[] | undefined,
): ChatPlayers {
  const latest = new Map<string, ChatSender>();
  for (const { sender } of messages) if (sender) latest.set(sender.id, sender);
  const senders = [...latest.values()];
  const seats: MatchedPlayer[] = named
    ? seatsByName(named, senders)
    : senders.map((sender) => ({ name: sender.name, sender }));
  if (seats.length > MAX_PLAYERS) {
    throw inputError(
      `${seats.length} people write here, and the limit is ${MAX_PLAYERS}. Name some with --players.`,
    );
  }
  const bySender = new Map<string, ChatPlayer>();
  const labels = new Set<string>();
  const players = seats.map(({ name, username, sender }, at) => {
    let label = name;
    for (let number = 2; labels.has(label); number++) label = `${name} (${number})`;
    labels.add(label);
    const player = { id: `p${at}`, name, username, label };
    if (sender) bySender.set(sender.id, player);
    return player;
  });
  return { players, bySender };
}
