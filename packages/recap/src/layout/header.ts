import type { Shape } from '../drawing.ts';
import type { LayoutContext } from './context.ts';
import { fitLine, fitParagraph, type TextBox } from './fit-text.ts';
import type { Frame } from './frame.ts';
import { PALETTE } from './palette.ts';

const SIDE_COLORS = { ligan: PALETTE.gold, aina: PALETTE.siren };
const SCORE_CARD = { y: 28, width: 120, height: 128 };
const CARD_GAP = 12;

type Side = keyof typeof SIDE_COLORS;

interface Header {
  headline: string;
  subtitle: string;
  winner: Side | null;
  score: Record<Side, number>;
  sides: Record<Side, string>;
}

/** A headline in type that can be read in a chat's thumbnail, then the score and a subtitle. */
export function layOutHeader(header: Header, layout: LayoutContext<Frame>): Shape[] {
  const { grid, typesetter } = layout;
  const { x, width } = grid.header;
  const ainaX = x + width - SCORE_CARD.width;
  const liganX = ainaX - CARD_GAP - SCORE_CARD.width;
  const maxWidth = liganX - x - 2 * CARD_GAP;
  const headline: TextBox = {
    x,
    y: 92,
    maxWidth,
    font: { face: 'headline', size: 128, weight: 700 },
    minSize: 48,
    color: header.winner ? SIDE_COLORS[header.winner] : PALETTE.paper,
  };
  return [
    fitLine(header.headline.toUpperCase(), headline, typesetter),
    ...layOutScore('ligan', liganX, header, layout),
    ...layOutScore('aina', ainaX, header, layout),
    ...layOutSubtitle(header, layout),
  ];
}

/** The winner's card is filled: Sista Chansen can give the win to the side with fewer points. */
function layOutScore(
  side: Side,
  x: number,
  header: Header,
  { typesetter }: LayoutContext<Frame>,
): Shape[] {
  const won = header.winner === side;
  const surface = won ? { fill: SIDE_COLORS[side] } : { stroke: PALETTE.steel };
  const textBox = (y: number, size: number): TextBox => ({
    x: x + SCORE_CARD.width / 2,
    y: SCORE_CARD.y + y,
    maxWidth: SCORE_CARD.width - 20,
    font: { face: 'headline', size, weight: 600 },
    minSize: 20,
    color: won ? PALETTE.night : PALETTE.paper,
    align: 'centre',
  });
  return [
    { kind: 'panel', x, ...SCORE_CARD, ...surface, radius: 8 },
    fitLine(String(header.score[side]), textBox(47, 76), typesetter),
    fitLine(header.sides[side].toUpperCase(), textBox(104, 27), typesetter),
  ];
}

function layOutSubtitle(header: Header, { grid, typesetter }: LayoutContext<Frame>): Shape[] {
  const textBox: TextBox = {
    x: grid.header.x,
    y: 202,
    maxWidth: grid.header.width,
    font: { face: 'typewriter', size: 30, weight: 400 },
    minSize: 24,
    color: PALETTE.paper,
  };
  return fitParagraph(header.subtitle, textBox, typesetter);
}
