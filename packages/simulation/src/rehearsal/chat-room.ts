import { addCounters, analyze, countLine, createReader, type RoundCounter } from '@golare/behavior';
import {
  dayOf,
  type GameState,
  gameHourOf,
  gameHoursBetween,
  publicView,
  type Random,
} from '@golare/game';
import type { HeardLine, Scene } from '@golare/voice';
import { chatter } from './chatter.ts';

export interface ChatRoomOptions {
  /** The seats of those who decline to be listened to. */
  readonly decliners?: readonly number[];
  /** Scales how much everybody writes. */
  readonly busyness?: number;
}

export type HeardChat = Omit<Scene, 'story' | 'whispers' | 'remarks' | 'usedLines'>;

const RING = 10;

/** Scripted players in a group, read as the worker reads real ones. Call it as time passes. */
export function openChatRoom(
  start: { state: GameState; now: number; random: Random },
  { decliners = [], busyness = 1 }: ChatRoomOptions,
): (state: GameState, now: number) => HeardChat {
  const { random } = start;
  const { language, seats } = start.state;
  const roster = seats.map(({ userId, label, username, standIn }, seat) => ({
    id: String(userId ?? `seat ${seat}`),
    name: label,
    username,
    heardSince: start.now,
    heard: !standIn && !decliners.includes(seat),
  }));
  const players = roster.filter(({ heard }) => heard);
  const others = roster.filter(({ heard }) => !heard);
  const reader = createReader({ language, roster });
  const firstPart = Math.floor(random() * seats.length);
  const rivals = players.map((player) => {
    const rest = roster.filter(({ id }) => id !== player.id);
    return rest[Math.floor(random() * Math.min(rest.length, 3))]?.name ?? '';
  });
  const counters = new Map<string, RoundCounter>();
  const chat: HeardLine[] = [];
  let writtenUntil = start.now;

  function write(state: GameState, line: { from: string; text: string; at: number }): void {
    const round = state.rounds.length;
    const key = `${line.from} ${round}`;
    const timed = { ...line, hour: gameHourOf(state, round, line.at) };
    const counted = countLine(timed, reader.read(line));
    const before = counters.get(key)?.counter;
    const counter = before ? addCounters(before, counted) : counted;
    counters.set(key, { playerId: line.from, round, counter });
    chat.push({
      id: chat.length + 1,
      userId: Number(line.from),
      at: line.at,
      text: line.text,
      replyTo: null,
      toGuzman: false,
    });
  }

  return (state, now) => {
    const hoursBetween = (from: number, to: number): number => gameHoursBetween(state, from, to);
    const round = state.rounds.length;
    const share = (busyness * hoursBetween(writtenUntil, now)) / dayOf(state).hours;
    players.forEach(({ id }, index) => {
      const turn = { language, part: firstPart + index, round, share, rival: rivals[index] ?? '' };
      for (const text of chatter(turn, random)) {
        write(state, { from: id, text, at: now - random() * (now - writtenUntil) });
      }
    });
    writtenUntil = now;
    const clock = { now, hour: gameHourOf(state, round, now), hoursBetween };
    const listening = players.map(({ id }) => Number(id));
    return {
      ...clock,
      view: publicView(state),
      analysis: analyze({ ...clock, players, others, round, counters: [...counters.values()] }),
      listening,
      statements: [],
      tips: [],
      hearing: true,
      unheardRounds: [],
      chat: listening.flatMap((id) => chat.filter(({ userId }) => userId === id).slice(-RING)),
    };
  };
}
