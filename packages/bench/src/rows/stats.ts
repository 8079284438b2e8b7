import { systemClock } from '@golare/runtime';
import { createStore, openServer, type Store } from '@golare/store';
import { checkSame } from '../checks.ts';
import type { Figure } from '../figure.ts';
import { type Lab, own } from '../lab/lab.ts';
import { openSite, type Site } from '../lab/site.ts';
import { compareSizes } from '../work/compare-sizes.ts';
import { timeMs } from '../work/pace.ts';
import { RECORD, seedRecords } from '../work/records.ts';
import { settleDatabase } from '../work/seed.ts';
import { cycle } from '../work/tables.ts';

const [SMALL, LARGE] = [100, 10_000];
/** A prime, so that the turns visit groups all over the table and none twice in a row. */
const STRIDE = 97;

interface Installation {
  readonly site: Site;
  readonly store: Store;
  readonly groups: readonly { chatId: number; userId: number }[];
}

async function install(lab: Lab, count: number): Promise<Installation> {
  const site = await openSite(lab, { limited: false, modelMs: 0 });
  const groups = await seedRecords(site.sql, count);
  await settleDatabase(site.sql);
  await Promise.all([site.start('gateway'), site.start('worker')]);
  const opening = openServer({ kind: 'postgres', url: site.databaseUrl });
  const port = await own(lab.teardown, opening, (opened) => opened.close());
  return { site, store: createStore(port, systemClock), groups };
}

/** From the command in a group until its picture has arrived. */
function command({ site: { api }, groups }: Installation, turn: number): Promise<number> {
  const { chatId, userId } = cycle(groups, turn * STRIDE);
  const person = api.person('Spelare 0', { id: userId });
  const group = api.group({ id: chatId, members: [person] });
  return timeMs(async () => {
    person.say(group, '/statistik');
    const { photo } = await group.waitForMessage(new RegExp(`, ${RECORD.games} spel`));
    checkSame('the picture was drawn in the 10 s before its text goes', photo !== undefined, true);
  });
}

/** The two reads alone, since drawing takes most of a command's time and would hide their growth. */
function reads({ store, groups }: Installation, turn: number): Promise<number> {
  const { chatId, userId } = cycle(groups, turn * STRIDE);
  return timeMs(async () => {
    const { players } = await store.record.season(chatId);
    const records = await store.record.own(userId);
    checkSame('the record is whole', [players.length, records.length], [RECORD.people, 1]);
  });
}

export async function stats(lab: Lab): Promise<Figure[]> {
  lab.say(`storing the records of ${SMALL} groups, and ${LARGE}`);
  const sizes = { large: await install(lab, LARGE), small: await install(lab, SMALL) };
  const figures = [
    { name: 'stats', ...(await compareSizes(sizes, { warmUp: 5, turns: 25 }, command)) },
    { name: 'stats-reads', ...(await compareSizes(sizes, { warmUp: 50, turns: 500 }, reads)) },
  ];
  for (const { site } of Object.values(sizes)) await site.checkUntroubled();
  return figures;
}
