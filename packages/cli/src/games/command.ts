import { LANGUAGES, type Language } from '@golare/game/languages';
import { loadSettings } from '@golare/runtime';
import type { GameFilter } from '@golare/store';
import { printable, printableJson } from '@golare/terminal';
import { Command, Option } from 'commander';
import { confirm } from '../confirm.ts';
import { wholeNumber } from '../options.ts';
import { withStore } from '../with-store.ts';
import type { Operator, OrderReport } from './operator.ts';
import { renderGame, renderGames, renderGroups } from './render.ts';

type Flags<Own = unknown> = Own & { json?: boolean; yes?: boolean };
type ListFlags = Flags<{ group?: string; status?: GameFilter['status']; limit: number }>;

const STATUSES = ['lobby', 'running', 'paused', 'held', 'ended'];
const GAME = ['<game>', "a game's id, or its group's title or id"] as const;
const GROUP = ['<group>', "a group's title or id"] as const;

const ORDERS = [
  { verb: 'pause', on: GAME, asks: false, does: "stop a game's clock" },
  { verb: 'resume', on: GAME, asks: false, does: "start a paused game's clock" },
  { verb: 'end', on: GAME, asks: true, does: 'end a game at once, and show its roles' },
  { verb: 'block', on: GROUP, asks: true, does: "end a group's game, and let it open no more" },
  { verb: 'unblock', on: GROUP, asks: false, does: 'let a blocked group play again' },
  { verb: 'erase', on: GROUP, asks: true, does: 'delete all that is stored of a group' },
] as const;

export function gamesCommand(): Command {
  const games = new Command('games').description(
    'list, pause and end games; block or erase a group',
  );
  games
    .command('list')
    .description('list games: the unfinished first, then the newest')
    .option('--group <title>', 'only groups with this in their title, or with this id')
    .addOption(new Option('--status <status>', 'only this status').choices(STATUSES))
    .option('--limit <n>', 'the most to list', wholeNumber(1, 100_000), 1000)
    .action(list);
  games
    .command('show')
    .description("show a game's players, score and deadline, but no roles")
    .argument(...GAME)
    .action(show);
  games.command('groups').description('list groups, and whether each may play').action(groups);
  for (const { verb, on, asks, does } of ORDERS) {
    const command = games
      .command(verb)
      .description(does)
      .argument(on[0], on[1])
      .action((name: string, flags: Flags) => operate(flags, (operator) => operator[verb](name)));
    if (asks) command.option('--yes', 'do not ask first');
  }
  games
    .command('announce')
    .description('post a message, as of maintenance, in the group of every unfinished game')
    .argument('<text>', 'plain text, in quotes')
    .addOption(new Option('--lang <code>', 'only games in this language').choices(LANGUAGES))
    .action((text: string, flags: Flags<{ lang?: Language }>) =>
      operate(flags, (operator) => operator.announce(text, flags.lang)),
    );
  for (const command of games.commands) command.option('--json', 'print JSON');
  return games;
}

async function list({ json, limit, ...filter }: ListFlags): Promise<void> {
  const { listGames } = await import('./inspect.ts');
  const found = await withStore(loadSettings(), (store) =>
    listGames(store, { ...filter, limit: limit + 1 }),
  );
  const games = found.slice(0, limit);
  console.log(json ? printableJson(games) : renderGames(games));
  if (found.length > limit)
    console.error(`There are more than ${limit}. Filter, or raise --limit.`);
}

async function show(name: string, { json }: Flags): Promise<void> {
  const { showGame } = await import('./inspect.ts');
  const game = await withStore(loadSettings(), (store) => showGame(store, name));
  console.log(json ? printableJson(game) : renderGame(game));
}

async function groups({ json }: Flags): Promise<void> {
  const { listGroups } = await import('./inspect.ts');
  const settings = loadSettings();
  const found = await withStore(settings, (store) => listGroups(store, settings.allowedChats));
  console.log(json ? printableJson(found) : renderGroups(found));
}

async function operate(
  { json, yes }: Flags,
  act: (operator: Operator) => Promise<OrderReport>,
): Promise<void> {
  const { Operator } = await import('./operator.ts');
  const settings = loadSettings();
  const { allowedChats } = settings;
  const report = await withStore(settings, (store, clock) =>
    act(new Operator({ store, clock, allowedChats }, yes ? async () => undefined : confirm)),
  );
  console.log(json ? printableJson(report) : printable(report.message));
  if (report.unsent > 0) {
    console.error(
      `Messages still to be sent: ${report.unsent}. A running gateway sends them when it can.`,
    );
  }
}
