import type { GameEvent, GameState, HoldReason, Language } from '@golare/game';
import { groupScreen, seatAudiences } from './audiences.ts';
import { holdText, stepText } from './boards/status.ts';
import { type Content, type Draft, toGroup, toPerson } from './draft.ts';
import { promptAgain } from './follow-ups.ts';
import { paragraphs } from './html.ts';
import { PACKS, type Pack } from './languages/packs.ts';

/** The gate of the message whose arrival shows that the bot may write in the group again. */
const HOLD_GATE = 'hold';

/** Whether a hold means that the group cannot be told anything. */
export function silencesGroup(reason: HoldReason | undefined): boolean {
  return reason === 'muted' || reason === 'topic_closed';
}

/** What is said when a hold begins, ends or runs out. */
export function holdDrafts(before: GameState | null, after: GameState, event: GameEvent): Draft[] {
  switch (event.type) {
    case 'game_held':
      return held(after, event.reason);
    case 'game_released':
      return released(after);
    case 'game_ended': {
      if (event.reason !== 'pause_expired' || !silencesGroup(before?.hold?.reason)) return [];
      const content = { text: groupScreen(after).t.holds.expired };
      return seatAudiences(after).map(({ userId }) => toPerson(userId, 'hold-expired', content));
    }
    default:
      return [];
  }
}

function held(state: GameState, reason: HoldReason): Draft[] {
  // The group of a game that was set aside has been told already.
  if (reason === 'unreadable') return [];
  const screen = groupScreen(state);
  const why = { text: holdText(screen) };
  const notice: Draft = silencesGroup(reason)
    ? { ...toGroup('held', { text: screen.t.holds.canWrite }), gate: HOLD_GATE }
    : { ...toGroup('held', why), perishable: true };
  if (state.host === null || reason === 'new_bot') return [notice];
  return [notice, { ...toPerson(state.host, 'held', why), perishable: true }];
}

function released(state: GameState): Draft[] {
  const screen = groupScreen(state);
  if (screen.view.status === 'paused') return [];
  const content = { text: paragraphs(screen.t.holds.released, stepText(screen)) };
  return [{ ...toGroup('released', content), perishable: true }, ...promptAgain(state)];
}

export type SetAsideNotice = keyof Pack['holds']['setAside'];

/** Tells a group that its game, or one update or message of it, has been set aside. */
export function setAsideReply(language: Language, notice: SetAsideNotice): Content {
  return { text: PACKS[language].holds.setAside[notice] };
}
