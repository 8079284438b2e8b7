import type { BalanceRow, Rates } from '@golare/simulation/balance';
import { renderTable } from '@golare/terminal';

const COLUMNS = ['Aina wins', '95% interval', 'Turned to Aina', 'Turned to Ligan'];

function percent(rate: number): string {
  return `${(rate * 100).toFixed(1)}%`;
}

function cells({ ainaWinRate, interval, turned }: Rates): string[] {
  return [
    percent(ainaWinRate),
    interval.map(percent).join(' to '),
    percent(turned.toAina),
    percent(turned.toLigan),
  ];
}

export function renderBalance(rows: readonly BalanceRow[]): string {
  const table = (ratesOf: (row: BalanceRow) => Rates): string =>
    renderTable([
      ['Seats', 'Games', ...COLUMNS],
      ...rows.map((row) => [String(row.seats), String(row.games), ...cells(ratesOf(row))]),
    ]);
  return [
    'Careful play, as the stand-ins play:',
    table((row) => row),
    'Careless play, with no side actions and a third of the moves at random:',
    table((row) => row.careless),
    'Turned: Sista Chansen gave the win to the side that lost on points.',
  ].join('\n\n');
}
