import { loadSettings, type Settings, UserError } from '@golare/runtime';
import type { GameSpend } from '@golare/store';
import { printableJson, renderTable } from '@golare/terminal';
import { Command } from 'commander';
import { dollars } from '../format.ts';
import { withStore } from '../with-store.ts';

export function costCommand(): Command {
  return new Command('cost')
    .description('show the tokens and dollars that each game has spent on models')
    .option('--game <id>', 'only this game')
    .option('--json', 'print JSON')
    .action(async ({ game, json }: { game?: string; json?: boolean }) => {
      const settings = loadSettings();
      const spend = await withStore(settings, async (store) => {
        const games = await store.spend.byGame(game);
        const exists = !game || games.length > 0 || (await store.games.load(game));
        if (exists) return { games, today: await store.spend.today() };
        throw new UserError(`There is no game ${game}. Leave out --game to list them all.`);
      });
      console.log(json ? printableJson(spend.games) : renderSpend(spend, settings));
    });
}

function renderSpend(
  { games, today }: { games: readonly GameSpend[]; today: number },
  { gameBudgetUsd, dailyBudgetUsd }: Settings,
): string {
  if (games.length === 0) return 'No model has been called.';
  const table = renderTable([
    ['Game', 'Status', 'First call', 'Calls', 'Tokens in', 'Cached', 'Tokens out', 'Cost'],
    ...games.map((game) => [
      game.gameId,
      game.status ?? 'deleted',
      game.firstCallAt.slice(0, 10),
      ...[game.calls, game.inputTokens, game.cachedTokens, game.outputTokens].map(String),
      dollars(game.usd),
    ]),
  ]);
  const total = games.reduce((sum, { usd }) => sum + usd, 0);
  const cap = dailyBudgetUsd === null ? 'with no cap' : `of ${dollars(dailyBudgetUsd)}`;
  return [
    `${table}\n`,
    `In all ${dollars(total)}. A game may spend ${dollars(gameBudgetUsd)} (GAME_BUDGET_USD).`,
    `Since midnight UTC all games have spent ${dollars(today)}, ${cap} (DAILY_BUDGET_USD).`,
  ].join('\n');
}
