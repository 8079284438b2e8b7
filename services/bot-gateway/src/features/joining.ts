import { type Command, refusalOf } from '@golare/game';
import {
  consentQuestion,
  consentReceipt,
  invitationLink,
  parseInvitation,
  seatedInLobby,
  welcome,
} from '@golare/screens';
import type { StoredGame } from '@golare/store';
import { Composer } from 'grammy';
import { consentIn } from './consent.ts';
import { isOutsider } from './member-status.ts';
import { askAboutRecord } from './record.ts';
import { attempt, canWriteToSender, languageHere, notify, refuse } from './responses.ts';
import { type Feature, onGameTap, type PersonContext } from './triggers.ts';

/** The number of a seat that the host has offered, or null for any seat in the lobby. */
type SeatChoice = number | null;

/** Handles joining: the group's button, the link to the DM, and the question of consent. */
export function joining(): Feature {
  const feature: Feature = new Composer();

  onGameTap(feature, 'join', (ctx, game) => requestSeat(ctx, game, null));
  onGameTap(feature, 'takeSeat', (ctx, game, { seat }) => requestSeat(ctx, game, seat));

  const inPrivate = feature.chatType('private');
  inPrivate.command('start', async (ctx) => {
    if (!ctx.match) return ctx.say(welcome(await languageHere(ctx), ctx.me.username));
    const invitation = parseInvitation(ctx.match);
    const game = invitation && (await ctx.game(invitation.game));
    if (!game) return notify(ctx, await languageHere(ctx), 'badInvitation');
    if (!(await mayEnter(ctx, game, invitation.seat))) return;
    if (await consentIn(ctx, game.chatId)) return seatFromDm(ctx, game, invitation.seat);
    const { title } = await ctx.store.groups.load(game.chatId);
    ctx.say(consentQuestion(game.state.language, invitation, title));
  });

  onGameTap(feature, 'consent', async (ctx, game, { seat, answer }) => {
    if (ctx.chat.type !== 'private' || !(await mayEnter(ctx, game, seat))) return;
    const listen = answer === 'yes';
    await ctx.store.players.saveConsent({ chatId: game.chatId, userId: ctx.from.id, listen });
    ctx.replace(consentReceipt(game.state.language, listen));
    await seatFromDm(ctx, game, seat);
  });
  return feature;
}

/** Seats someone whom the bot can DM and has asked before. Anyone else is led to the DM first. */
export async function requestSeat(
  ctx: PersonContext,
  game: StoredGame,
  seat: SeatChoice,
): Promise<void> {
  if (!(await mayEnter(ctx, game, seat))) return;
  const consent = (await canWriteToSender(ctx)) && (await consentIn(ctx, game.chatId));
  if (!consent) {
    return ctx.answer({ url: invitationLink(ctx.me.username, { game: game.id, seat }) });
  }
  if (await attempt(ctx, game, seatCommand(ctx, seat), seat === null ? 'joined' : 'done')) {
    await askAboutRecord(ctx, game.state.language, consent);
  }
}

async function seatFromDm(ctx: PersonContext, game: StoredGame, seat: SeatChoice): Promise<void> {
  const seated = await attempt(ctx, game, seatCommand(ctx, seat));
  const consent = seated && (await consentIn(ctx, game.chatId));
  if (!consent) return;
  const { language } = game.state;
  // Whoever takes over a seat hears from the game itself: the role, and a catch-up.
  if (seat === null) ctx.say(seatedInLobby(language, consent.listen));
  await askAboutRecord(ctx, language, consent);
}

/** Checks that the person may take the seat, so that nobody consents and is then turned away. */
async function mayEnter(ctx: PersonContext, game: StoredGame, seat: SeatChoice): Promise<boolean> {
  const { state, chatId } = game;
  const refusal = refusalOf(state, seatCommand(ctx, seat), ctx.now());
  if (refusal) refuse(ctx, state.language, refusal);
  else if (await isOutsider(ctx, chatId)) notify(ctx, state.language, 'notMember');
  else return true;
  return false;
}

function seatCommand({ from }: PersonContext, seat: SeatChoice): Command {
  const person = {
    userId: from.id,
    name: from.first_name,
    username: from.username,
    isBot: from.is_bot,
  };
  return seat === null
    ? { type: 'join', ...person }
    : { type: 'take_offered_seat', seat, ...person };
}
