import { addCounters, analyze, countLine, createReader, type RoundCounter } from '@golare/behavior';
import {
  dayOf,
  type GameState,
  gameHourOf,
  gameHoursBetween,
  publicView,
  type Random,
} from '@golare/game';
import type { HeardLine, HeardStatement, Scene, Tip } from '@golare/voice';
import { castWriters, chatter } from './chatter.ts';
import { scheming } from './scheming.ts';

export interface ChatRoomOptions {
  /** The seats of those who decline to be listened to. */
  readonly decliners?: readonly number[];
  /** Scales how much everybody writes. */
  readonly busyness?: number;
  /** What the group's record holds. */
  readonly earlierGames?: Scene['earlierGames'];
}

export type HeardChat = Omit<Scene, 'story' | 'whispers' | 'remarks' | 'usedLines' | 'heardBefore'>;

export interface ChatRoom {
  /** Lets the players write until `now`, when the game becomes `state`. */
  moveOn(state: GameState, now: number): void;
  heard(): HeardChat;
}

const LINES_KEPT = 10;
const TIP_ODDS = 0.15;

/** Scripted players in a group, read as the worker reads real ones. They know no roles. */
export function openChatRoom(
  start: { state: GameState; now: number; random: Random },
  { decliners = [], busyness = 1, earlierGames = [] }: ChatRoomOptions,
): ChatRoom {
  const { random } = start;
  const { language, seats } = start.state;
  const roster = seats.map(({ userId, label, username, standIn }, seat) => ({
    seat,
    id: String(userId ?? `seat ${seat}`),
    name: label,
    username,
    heardSince: start.now,
    heard: !standIn && !decliners.includes(seat),
  }));
  const players = roster.filter(({ heard }) => heard);
  const others = roster.filter(({ heard }) => !heard);
  const reader = createReader({ language, roster });
  const writers = castWriters(roster, random).filter(({ seat }) => roster[seat]?.heard);
  const counters = new Map<string, RoundCounter>();
  const chat: HeardLine[] = [];
  const statements: HeardStatement[] = [];
  const tips: Tip[] = [];
  let { state, now } = start;
  let view = publicView(state);

  function write(seat: number, text: string, at: number): void {
    const from = roster[seat]?.id ?? '';
    const { round, attempt, phase } = view;
    const key = `${from} ${round}`;
    const reading = reader.read({ from, text, at });
    const counted = countLine({ text, at, hour: gameHourOf(state, round, at) }, reading);
    const before = counters.get(key)?.counter;
    const counter = before ? addCounters(before, counted) : counted;
    counters.set(key, { playerId: from, round, counter });
    const id = chat.length + 1;
    const { toGuzman } = reading;
    const mentions = reading.mentions.map((named) => Number(named.id)).filter(Number.isInteger);
    chat.push({ id, userId: Number(from), at, text, replyTo: null, mentions, toGuzman });
    for (const { kind, value, about: subject } of reading.statements) {
      const about = roster.find((player) => player.id === subject)?.seat ?? null;
      statements.push({
        kind,
        value,
        seat,
        about,
        lineId: id,
        at,
        round,
        attempt,
        step: phase.step,
      });
    }
  }

  function passTime(until: number): void {
    const share = (busyness * gameHoursBetween(state, now, until)) / dayOf(state).hours;
    const lines = writers
      .flatMap((writer) =>
        chatter(writer, { view, share }, random).map((text) => ({
          seat: writer.seat,
          text,
          at: until - random() * (until - now),
        })),
      )
      .toSorted((a, b) => a.at - b.at);
    for (const { seat, text, at } of lines) write(seat, text, at);
    now = until;
  }

  function reactToPhase(): void {
    for (const writer of writers) {
      const { seat, rival } = writer;
      for (const text of scheming(writer, view, random)) write(seat, text, now);
      const isNewRound = view.phase.step === 'nomination' && view.attempt === 1;
      if (isNewRound && random() < TIP_ODDS) {
        tips.push({ seat, about: rival, round: view.round, kind: 'suspect' });
      }
    }
  }

  let reactedTo = '';
  return {
    moveOn(next, until) {
      if (busyness > 0 && reactedTo !== view.phaseKey) reactToPhase();
      reactedTo = view.phaseKey;
      passTime(until);
      state = next;
      view = publicView(next);
    },
    heard() {
      const { round } = view;
      const current = state;
      const hoursBetween = (from: number, to: number): number =>
        gameHoursBetween(current, from, to);
      const clock = { now, hour: gameHourOf(state, round, now), hoursBetween };
      const listening = players.map(({ id }) => Number(id));
      return {
        ...clock,
        view,
        analysis: analyze({ ...clock, players, others, round, counters: [...counters.values()] }),
        listening,
        statements: [...statements],
        tips: [...tips],
        earlierGames,
        hearing: true,
        unheardRounds: [],
        chat: listening.flatMap((id) =>
          chat.filter(({ userId }) => userId === id).slice(-LINES_KEPT),
        ),
      };
    },
  };
}
