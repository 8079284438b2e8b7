import type { BalanceRow, DeviationRow, Rates } from '@golare/simulation/balance';
import { renderTable } from '@golare/terminal';
import { percent } from '../format.ts';

const COLUMNS = ['Aina wins', '95% interval', 'Turned to Aina', 'Turned to Ligan'];

function rate(share: number): string {
  return percent(share, 1);
}

function cells({ ainaWinRate, interval, turned }: Rates): string[] {
  return [
    rate(ainaWinRate),
    interval.map(rate).join(' to '),
    rate(turned.toAina),
    rate(turned.toLigan),
  ];
}

export function renderBalance(rows: readonly BalanceRow[]): string {
  const table = (ratesOf: (row: BalanceRow) => Rates): string =>
    renderTable([
      ['Seats', 'Games', ...COLUMNS],
      ...rows.map((row) => [String(row.seats), String(row.games), ...cells(ratesOf(row))]),
    ]);
  return [
    'Talking players, who share what they learn and lie:',
    table((row) => row.talking),
    "Aina's wins when the talking table follows a strategy:",
    renderTable([
      ['Seats', 'Check your neighbour', 'Högra Hand comes out', 'One spokesman'],
      ...rows.map(({ seats, strategies: { neighbours, comesOut, spokesman } }) => [
        String(seats),
        ...[neighbours, comesOut, spokesman].map(({ ainaWinRate }) => rate(ainaWinRate)),
      ]),
    ]),
    'Silent, careful play, as the stand-ins play:',
    table((row) => row),
    'Careless play, with no side actions and a third of the moves at random:',
    table((row) => row.careless),
    'Turned: Sista Chansen gave the win to the side that lost on points.',
  ].join('\n\n');
}

export function renderDeviations(rows: readonly DeviationRow[]): string {
  const gain = ({ talking, deviations }: DeviationRow, index: number): string => {
    const { side, ainaWinRate } = deviations[index] ?? { ...talking, side: 'aina' };
    const points = (ainaWinRate - talking.ainaWinRate) * (side === 'aina' ? 100 : -100);
    return `${points > 0 ? '+' : ''}${points.toFixed(1)}`;
  };
  const changes = (rows[0]?.deviations ?? []).map(({ name, side }, index) => [
    `${side === 'aina' ? 'Golare' : 'Loyal'}: ${name}`,
    ...rows.map((row) => gain(row, index)),
  ]);
  return [
    'Points of win rate that a side gains by one change of tactics:',
    renderTable([
      ['Seats', ...rows.map(({ seats }) => String(seats))],
      ['Aina wins, unchanged', ...rows.map(({ talking }) => rate(talking.ainaWinRate))],
      ...changes,
    ]),
  ].join('\n\n');
}
