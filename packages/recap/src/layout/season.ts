import { type Box, centreOf, type Drawing, type Shape } from '../drawing.ts';
import type { SeasonRow, SeasonTable } from '../facts/season.ts';
import type { LayoutContext } from './context.ts';
import { layOutDossier } from './dossier.ts';
import { fitLine, legibleName, type TextBox, type Typesetter } from './fit-text.ts';
import { layOutHeader } from './header.ts';
import { layOutMark } from './marks.ts';
import { PALETTE } from './palette.ts';
import { FIGURES, planSeasonGrid, type SeasonFigure, type SeasonGrid } from './season-grid.ts';

type Layout = LayoutContext<SeasonGrid>;
type Words = SeasonTable['words'];

const HEADING_MARKS = { wins: 'capo', games: null, ligan: 'team', aina: 'golade' } as const;
const FIGURE_COLORS: Record<SeasonFigure, string> = {
  wins: PALETTE.ink,
  games: PALETTE.pencil,
  ligan: PALETTE.ink,
  aina: PALETTE.red,
};

/** A season's table as shapes, in the recap's style. */
export function layOutSeason({ words, won, rows }: SeasonTable, typesetter: Typesetter): Drawing {
  const grid = planSeasonGrid(rows.length);
  const layout: Layout = { grid, typesetter };
  const shapes = [
    ...layOutDossier(words.title, layout),
    ...layOutHeader({ ...words, winner: null, score: won }, layout),
    ...grid.headings.flatMap((heading) => layOutHeading(words, heading, layout)),
    ...rows.flatMap((row, index) => layOutRow(row, grid.row(index), layout)),
    ...layOutKey(words, layout),
  ];
  return { width: grid.picture.width, height: grid.picture.height, shapes };
}

function centredIn(box: Box, font: TextBox['font'], color: string): TextBox {
  return { ...centreOf(box), maxWidth: box.width - 6, font, minSize: 12, color, align: 'centre' };
}

function layOutHeading(words: Words, heading: Box, { grid, typesetter }: Layout): Shape[] {
  const labels = { wins: words.wins, games: words.games, ...words.sides };
  return FIGURES.flatMap((figure) => {
    const box = grid.figure(heading, figure);
    const { x, y } = centreOf(box);
    const size = Math.min(30, Math.round(box.width * 0.3));
    const label = centredIn(box, { face: 'label', size, weight: 700 }, FIGURE_COLORS[figure]);
    const mark = HEADING_MARKS[figure];
    return [
      ...(mark ? layOutMark(mark, { x, y: y - 10 }, 44) : []),
      fitLine(labels[figure], { ...label, y: y + 40 }, typesetter),
    ];
  });
}

function layOutRow(row: SeasonRow, box: Box, layout: Layout): Shape[] {
  const { grid, typesetter } = layout;
  const size = Math.min(46, Math.round(box.height * 0.5));
  const wash: Shape = { kind: 'panel', ...box, fill: PALETTE.goldWash };
  return [
    ...(row.rank === 1 && row.wins > 0 ? [wash] : []),
    { kind: 'panel', ...box, height: 2, fill: PALETTE.rule },
    ...layOutName(row, { box: grid.name(box), size }, layout),
    ...FIGURES.map((figure) => {
      const font: TextBox['font'] =
        figure === 'wins'
          ? { face: 'headline', size, weight: 700 }
          : { face: 'label', size: Math.round(size * 0.85), weight: 500 };
      const textBox = centredIn(grid.figure(box, figure), font, FIGURE_COLORS[figure]);
      return fitLine(figureText(row, figure), textBox, typesetter);
    }),
  ];
}

function figureText(row: SeasonRow, figure: SeasonFigure): string {
  if (figure === 'wins' || figure === 'games') return String(row[figure]);
  const { games, wins } = row.sides[figure];
  return games === 0 ? '–' : `${wins}/${games}`;
}

function layOutName(
  row: SeasonRow,
  { box, size }: { box: Box; size: number },
  { typesetter }: Layout,
): Shape[] {
  const rankWidth = size + 16;
  const rankFont = { face: 'typewriter', size: Math.round(size * 0.75), weight: 400 } as const;
  const rank = centredIn({ ...box, width: rankWidth }, rankFont, PALETTE.pencil);
  const name: TextBox = {
    x: box.x + rankWidth,
    y: row.note ? rank.y - size * 0.36 : rank.y,
    maxWidth: box.width - rankWidth - 6,
    font: { face: 'label', size, weight: 700 },
    minSize: Math.round(size * 0.7),
    color: PALETTE.ink,
  };
  const noteFont = {
    face: 'label',
    size: Math.max(19, Math.round(size * 0.55)),
    weight: 500,
  } as const;
  const note = { ...name, y: rank.y + size * 0.55, font: noteFont, color: PALETTE.brass };
  return [
    fitLine(String(row.rank), rank, typesetter),
    fitLine(legibleName(row.name, '?', typesetter), name, typesetter),
    ...(row.note ? [fitLine(row.note, note, typesetter)] : []),
  ];
}

function layOutKey({ key }: Words, { grid: { legend }, typesetter }: Layout): Shape[] {
  const textBox = centredIn(legend, { face: 'label', size: 25, weight: 500 }, PALETTE.pencil);
  return [
    { kind: 'panel', ...legend, height: 3, fill: PALETTE.ink },
    fitLine(key, textBox, typesetter),
  ];
}
