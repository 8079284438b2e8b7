import type { ChatMessage } from '@golare/fake-telegram';
import { findButton, LABELS, SIDE_COMMANDS } from '@golare/fake-telegram';
import type { Ending, Owed, PublicView, SeatView } from '@golare/game';
import { PACKS } from '../languages/packs.ts';
import {
  isBallot,
  isDebrief,
  isLastChance,
  isOpening,
  isPicker,
  isSecretAction,
} from '../player/recognize-message.ts';
import type { ChatName, PageContext } from './page-context.ts';

type BeforeGame = 'opening' | 'noGame' | 'join' | 'consent' | 'seated' | 'start';
type InGame = Owed | 'begun' | 'votedJa' | 'votedNej' | 'tail' | 'job' | 'result' | 'wait';
type Aside = 'watching' | 'paused' | 'closing';
type AfterGame = 'finale' | 'debrief' | 'again';

/** What the page tells the human to do next. */
export interface Guide {
  readonly step: BeforeGame | InGame | Aside | AfterGame;
  /** The message to read, or to do it on. */
  readonly key?: number;
  /** The message on which the game waits for a tap. The page keeps it last in its chat. */
  readonly waiting?: number;
  /** The advice that the human can move on to, once they have read the message. */
  readonly next?: Guide;
  readonly msLeft?: number;
  readonly maySkip?: boolean;
  /** Commands that the page offers to send for the human. */
  readonly shortcuts?: readonly { id: string; chat: ChatName; command: string }[];
}

/** The group's latest game, and the human's own view of it if they have a seat. */
export interface GameSeen {
  readonly game: PublicView | null;
  readonly view: SeatView | null;
}

/** How long the bot may take over the friends' first command, before the human is asked to try. */
const OPENING_MS = 15_000;

export function guideFor(context: PageContext, { game, view }: GameSeen): Guide {
  if (game?.closing) return { step: 'closing' };
  if (game?.status === 'paused') return { step: 'paused' };
  if (game?.status !== 'running') return betweenGames(context, { game, view });
  if (!view) return { step: 'watching', maySkip: true };
  const move: Guide = {
    ...inGame(context, view),
    msLeft: (view.phase.deadline ?? 0) - context.clock.now(),
    maySkip: !view.owes,
    shortcuts: (['watch', 'investigate', 'relay'] as const)
      .filter((id) => view.sideActions[id].refusal === null)
      .map((id) => ({ id, chat: 'dm', command: SIDE_COMMANDS[view.language][id] })),
  };
  const opening = hasJustBegun(view) && openingIn(context);
  return opening
    ? { ...move, step: 'begun', key: opening.order, maySkip: false, next: move }
    : move;
}

/** Tells whether the game is at its first attempt, and the human has not yet touched it. */
function hasJustBegun({ round, attempt, phase, capo, seat, vote }: SeatView): boolean {
  if (round !== 1 || attempt !== 1) return false;
  if (phase.step === 'nomination') return capo !== seat || phase.picked.length === 0;
  return phase.step === 'vote' && capo !== seat && vote === null;
}

/** Finds this game's opening, which holds the rules and which the first round scrolls out of sight. */
function openingIn({ group }: PageContext): ChatMessage | undefined {
  const lastRecap = group.withButton(LABELS.rematch)?.order ?? 0;
  return group.botMessages.findLast((message) => message.order > lastRecap && isOpening(message));
}

function waitingOn(step: Guide['step'], message: ChatMessage | undefined): Guide {
  return { step, key: message?.order, waiting: message?.order };
}

function inGame(context: PageContext, view: SeatView): Guide {
  const { owes, vote, readiness, seat, sideActions } = view;
  if (owes) {
    const prompt = promptFor(owes, context);
    return prompt ? waitingOn(owes, prompt) : { step: 'wait' };
  }
  if (vote) return { step: vote === 'ja' ? 'votedJa' : 'votedNej' };
  if (!readiness || readiness.wait === 'last_chance' || readiness.ready.includes(seat)) {
    return { step: 'wait' };
  }
  // The pinned status has the button too, but it may lie far up.
  const { messages, pinned } = context.group;
  const prompt = messages.findLast((m) => findButton(m, LABELS.ready) && !pinned.includes(m));
  if (readiness.wait === 'interlude') return waitingOn('result', prompt);
  return waitingOn(sideActions.watch.refusal === null ? 'tail' : 'job', prompt);
}

function promptFor(owed: Owed, { human, group }: PageContext): ChatMessage | undefined {
  switch (owed) {
    case 'team':
      return group.messages.findLast(isPicker);
    case 'vote':
      return group.messages.findLast(isBallot);
    case 'action':
      return human.dm.messages.findLast(isSecretAction);
    case 'guess':
      return human.dm.messages.findLast(isLastChance);
  }
}

function betweenGames(context: PageContext, { game, view }: GameSeen): Guide {
  const { group, human, clock } = context;
  const lobby = group.withButton(LABELS.join);
  if (view?.status === 'lobby') {
    return view.host === view.seat ? waitingOn('start', lobby) : { step: 'seated' };
  }
  if (lobby) {
    const question = human.dm.withButton(LABELS.listen);
    return question && question.order > lobby.order
      ? waitingOn('consent', question)
      : waitingOn('join', lobby);
  }
  if (game?.ending?.roles.length) return afterGame(context, game.ending);
  const waitedMs = clock.now() - (group.messages[0]?.at ?? clock.now());
  if (group.botMessages.length === 0 && waitedMs < OPENING_MS) return { step: 'opening' };
  const command = PACKS[game?.language ?? context.language].openingCommand;
  return { step: 'noGame', shortcuts: [{ id: 'newGame', chat: 'group', command }] };
}

/** Leads through the ending from its first message, then to the debrief, and only then onward. */
function afterGame({ group, human }: PageContext, ending: Ending): Guide {
  const isOfEnding = ({ at }: ChatMessage): boolean => at >= ending.at;
  const told = group.botMessages.filter(isOfEnding);
  const first = told.find(({ text }) => LABELS.liganWins.test(text) || LABELS.ainaWins.test(text));
  const finale: Guide = { step: 'finale', key: (first ?? told[0])?.order };
  const rematch = group.withButton(LABELS.rematch);
  if (!rematch || !isOfEnding(rematch)) return finale;

  const again: Guide = { step: 'again', key: rematch.order };
  const debrief = human.dm.botMessages.filter(isOfEnding).find(isDebrief);
  return {
    ...finale,
    next: debrief ? { step: 'debrief', key: debrief.order, next: again } : again,
  };
}
