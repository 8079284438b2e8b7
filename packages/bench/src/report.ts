import { renderTable } from '@golare/terminal';
import { type Figure, holds, ratioOf } from './figure.ts';

const rounded = (number: number): number => Number(number.toPrecision(4));

export function renderJson(figures: readonly Figure[]): string {
  const rows = figures.map((figure) => ({
    name: figure.name,
    value: rounded(figure.value),
    baseline: rounded(figure.baseline),
    ratio: rounded(ratioOf(figure)),
  }));
  return JSON.stringify(rows, null, 2);
}

export function describeFigure({ name, value, baseline, unit }: Figure): string {
  return `${name} = ${rounded(value)} ${unit}, beside ${rounded(baseline)}`;
}

export function renderFigures(figures: readonly Figure[]): string {
  const rows = figures.map((figure) => [
    figure.name,
    ...[figure.value, figure.baseline].map((number) => String(rounded(number))),
    figure.unit,
    ratioOf(figure).toFixed(2),
    verdictOn(figure),
  ]);
  return renderTable([['Row', 'Value', 'Baseline', 'Unit', 'Ratio', 'Bar'], ...rows]);
}

function verdictOn(figure: Figure): string {
  const held = holds(figure);
  if (held === null) return '';
  const bar = figure.atMost === undefined ? `≥ ${figure.atLeast}` : `≤ ${figure.atMost}`;
  return `${bar} ${held ? 'holds' : 'MISSED'}`;
}
