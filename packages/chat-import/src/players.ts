import type { Person } from '@golare/behavior';
import { MAX_PLAYERS } from './limits.ts';
import { folded, type Message, nameOf, type Sender } from './message.ts';
import { quoted, refusal } from './refusal.ts';

export interface NamedPlayer {
  name: string;
  username?: string | undefined;
}

export interface Player extends Person {
  /** The name, with a number if another player has it too. */
  label: string;
}

export interface ChatPlayers {
  players: Player[];
  /** By sender id. A sender who is not here does not play. */
  bySender: ReadonlyMap<string, Player>;
}

const ENTRY = /^(.*?)(?:=\s*@?([^=]*))?$/s;

/** `--players`, as in "Sara=@saraaa,Ali". */
export function parsePlayers(list: string): NamedPlayer[] {
  const entries = list.split(',').filter((entry) => entry.trim() !== '');
  if (entries.length === 0) throw refusal('--players is empty. Write it as "Sara=@saraaa,Ali".');
  return entries.map((entry) => {
    const [, start, tag] = ENTRY.exec(entry) ?? [];
    const [name, username] = [nameOf(start), tag?.trim()];
    if (name === undefined || (username !== undefined && !/^[\p{L}\p{N}_]+$/u.test(username))) {
      throw refusal(
        `--players has ${quoted(entry)}. Write each as Name or Name=@username, with commas between.`,
      );
    }
    return { name, username };
  });
}

/** The entry that a sender goes by: their username or whole name, or else their first name. */
function entryFor({ name }: Sender, named: NamedPlayer[]): NamedPlayer | undefined {
  const whole = folded(name);
  const [first] = whole.split(/\s/);
  return (
    named.find((entry) => entry.username && folded(entry.username) === whole.replace(/^@/, '')) ??
    named.find((entry) => folded(entry.name) === whole) ??
    named.find((entry) => folded(entry.name) === first)
  );
}

type Seat = NamedPlayer & { sender?: Sender };

/** Two senders who fit one entry get a seat each, since two Saras are never merged. */
function seatsByName(named: NamedPlayer[], senders: Sender[]): Seat[] {
  const entries = senders.map((sender) => entryFor(sender, named));
  return named.flatMap((entry): Seat[] => {
    const own = senders.filter((_, at) => entries[at] === entry);
    if (own.length > 1) return own.map((sender) => ({ name: sender.name, sender }));
    return [own[0] ? { ...entry, sender: own[0] } : entry];
  });
}

/** The players named, or else every sender under their latest name. */
export function seatPlayers(messages: Message[], named: NamedPlayer[] | undefined): ChatPlayers {
  const latest = new Map<string, Sender>();
  for (const { sender } of messages) if (sender) latest.set(sender.id, sender);
  const senders = [...latest.values()];
  const seats: Seat[] = named
    ? seatsByName(named, senders)
    : senders.map((sender) => ({ name: sender.name, sender }));
  if (seats.length > MAX_PLAYERS) {
    throw refusal(
      `${seats.length} people write here, and the limit is ${MAX_PLAYERS}. Name some with --players.`,
    );
  }
  const bySender = new Map<string, Player>();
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
