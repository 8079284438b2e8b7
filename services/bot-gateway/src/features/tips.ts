import { type GameState, playRefusal, type RefusalCode, seatOf, summarize } from '@golare/game';
import { givenTip, opinionMenu, tipMenu } from '@golare/screens';
import { rosterIdsOf, type StoredGame, type StoredTip } from '@golare/store';
import { Composer } from 'grammy';
import { consentIn } from './consent.ts';
import { notify, refuse, showPage } from './responses.ts';
import { type Feature, onGameTap, type PersonContext } from './triggers.ts';

/** What a button of /tipsa has picked so far. */
interface TipChoice {
  readonly round: number;
  readonly seat: number;
}

/** Handles the buttons of /tipsa. A tip is gossip and no move, so the game's rules never see it. */
export function tips(): Feature {
  const feature: Feature = new Composer();

  onGameTap(feature, 'tipAbout', async (ctx, game, choice) => {
    if (await mayTip(ctx, game, choice)) showPage(ctx, opinionMenu(game.state, choice.seat));
  });

  onGameTap(feature, 'tip', async (ctx, game, choice) => {
    if (!(await mayTip(ctx, game, choice))) return;
    const { round, seat, opinion: kind } = choice;
    const about = rosterIdsOf(game.state)[seat] ?? '';
    const key = { gameId: game.id, userId: ctx.from.id, round };
    const tip = await ctx.store.tipsAndNames.saveTip({ ...key, kind, about });
    if (tip) showTip(ctx, game.state, tip);
    else refuse(ctx, game.state.language, { code: 'stale' });
  });
  return feature;
}

/** Answers /tipsa from the player in a seat. */
export async function offerTip(ctx: PersonContext, game: StoredGame, seat: number): Promise<void> {
  if (await mayTip(ctx, game)) showPage(ctx, tipMenu(game.state, seat));
}

/** Tells whether the sender may give a tip now. If not, they are told why. */
async function mayTip(ctx: PersonContext, game: StoredGame, choice?: TipChoice): Promise<boolean> {
  // Callback data can be forged onto a group's message, where the answer would be public.
  if (ctx.chat.type !== 'private') return false;
  const { id: gameId, chatId, state } = game;
  const userId = ctx.from.id;
  const code = tipRefusal(state, userId, choice);
  if (code) {
    refuse(ctx, state.language, { code });
    return false;
  }
  const given = await ctx.store.tipsAndNames.loadTip({
    gameId,
    userId,
    round: summarize(state).round,
  });
  if (given) showTip(ctx, state, given);
  else if ((await consentIn(ctx, chatId))?.listen) return true;
  else notify(ctx, state.language, 'tipUnheard');
  return false;
}

function tipRefusal(state: GameState, userId: number, choice?: TipChoice): RefusalCode | null {
  const source = seatOf(state, userId);
  const closed = playRefusal(state);
  if (closed) return closed;
  if (source === null) return 'not_seated';
  if (state.phase.step === 'last_chance') return 'jobs_over';
  if (!choice) return null;
  if (choice.round !== summarize(state).round) return 'stale';
  return choice.seat === source || !state.seats[choice.seat] ? 'invalid_target' : null;
}

function showTip(ctx: PersonContext, state: GameState, { about, kind }: StoredTip): void {
  const seat = rosterIdsOf(state).indexOf(about);
  showPage(ctx, givenTip(state, seat === -1 ? null : seat, kind));
}
