import { type Language, makeLabel } from '@golare/game';
import {
  closeSeasonOutcome,
  closeSeasonQuestion,
  ownRecordReply,
  recordReceipt,
  recordSwitch,
  seasonReply,
  unknownSeason,
} from '@golare/screens';
import type { Consent } from '@golare/store';
import { Composer } from 'grammy';
import { ownGroup } from './consent.ts';
import { mayManageGroup } from './member-status.ts';
import { languageHere, notify, showPage } from './responses.ts';
import { type Feature, onCommand, onTap, type PersonContext } from './triggers.ts';

const SEASON_NUMBER = /^[1-9]\d{0,5}$/;

/** Handles /statistik, new seasons, and each person's answer about the record. */
export function record(): Feature {
  const feature: Feature = new Composer();

  onCommand(feature, 'stats', {
    group: (ctx) => showSeason(ctx, ctx.match.trim()),
    private: showOwnRecord,
  });
  onTap(feature, 'season', async (ctx) => {
    if (ctx.chat.type === 'private') return;
    await showSeason(ctx, '');
    ctx.answer({});
  });

  onTap(feature, 'newSeason', async (ctx, { number }) => {
    if (!(await mayCloseSeason(ctx))) return;
    const season = await ctx.store.record.season(ctx.chat.id);
    if (season.current !== number) return;
    ctx.say(closeSeasonQuestion(await languageHere(ctx), number));
    ctx.answer({});
  });
  onTap(feature, 'closeSeason', async (ctx, { number, answer }) => {
    if (!(await mayCloseSeason(ctx))) return;
    if (answer === 'yes') await ctx.store.record.closeSeason(ctx.chat.id, number);
    const season = await ctx.store.record.season(ctx.chat.id, number);
    showPage(ctx, closeSeasonOutcome(await languageHere(ctx), season));
  });

  onTap(feature, 'keepRecord', async (ctx, { chat, answer }) => {
    const group = await ownGroup(ctx, chat);
    if (!group) return;
    const { chatId, title } = group;
    const keep = answer === 'yes';
    await ctx.store.record.answer({ chatId, userId: ctx.from.id, keep });
    showPage(ctx, recordReceipt(await languageHere(ctx), { chatId, title, keepsRecord: keep }));
  });
  return feature;
}

/** Asks someone who has just sat down about the record, unless they have answered. */
export async function askAboutRecord(
  ctx: PersonContext,
  language: Language,
  consent: Consent,
): Promise<void> {
  await noteName(ctx);
  if (consent.keepsRecord === null) ctx.say(recordSwitch(language, consent), ctx.from.id);
}

/** Telegram does not tell of a new name, so the record takes it from what its owner sends. */
async function noteName({ from, store }: PersonContext): Promise<void> {
  const name = makeLabel({ name: from.first_name, username: from.username }, []);
  await store.record.rename(from.id, name);
}

async function showSeason(ctx: PersonContext, asked: string): Promise<void> {
  await noteName(ctx);
  const number = SEASON_NUMBER.test(asked) ? Number(asked) : undefined;
  const season = await ctx.store.record.season(ctx.chat.id, number);
  const exists = asked === '' || (number !== undefined && number <= season.current);
  ctx.say((exists ? seasonReply : unknownSeason)(await languageHere(ctx), season));
}

async function showOwnRecord(ctx: PersonContext): Promise<void> {
  await noteName(ctx);
  const records = await ctx.store.record.own(ctx.from.id);
  ctx.say(ownRecordReply(await languageHere(ctx), records));
}

async function mayCloseSeason(ctx: PersonContext): Promise<boolean> {
  if (ctx.chat.type === 'private') return false;
  if (await mayManageGroup(ctx)) return true;
  notify(ctx, await languageHere(ctx), 'notAllowed');
  return false;
}
