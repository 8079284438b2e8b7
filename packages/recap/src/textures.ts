import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Box, Panel } from './drawing.ts';

type Texture = (context: SKRSContext2D, box: Box) => void;

/** Each paints past its box, and relies on being clipped. None is grainy: JPEG smears grain. */
export const TEXTURES: Record<NonNullable<Panel['texture']>, Texture> = {
  /** Street light through a window blind. */
  blinds(context, box) {
    const light = context.createRadialGradient(box.width * 0.6, 0, 0, box.width * 0.6, 0, 700);
    light.addColorStop(0, '#dfe6ff24');
    light.addColorStop(1, '#dfe6ff00');
    context.strokeStyle = light;
    strokeStripes(context, box, { pen: 26, step: 46, rise: 0.22 });
  },
  hatch(context, box) {
    context.strokeStyle = '#1d1b191a';
    strokeStripes(context, box, { pen: 3, step: 16, rise: 1 });
  },
  /** Browned towards the edges. */
  paper(context, { x, y, width, height }) {
    const centre = [x + width / 2, y + height / 2] as const;
    const reach = Math.hypot(width, height) / 2;
    const age = context.createRadialGradient(...centre, reach / 2, ...centre, reach);
    age.addColorStop(0, '#8a5a0000');
    age.addColorStop(1, '#8a5a002b');
    context.fillStyle = age;
    context.fillRect(x, y, width, height);
  },
};

function strokeStripes(
  context: SKRSContext2D,
  { x, y, width, height }: Box,
  { pen, step, rise }: { pen: number; step: number; rise: number },
): void {
  const [left, right] = [x - pen, x + width + pen];
  const climb = (right - left) * rise;
  context.beginPath();
  for (let start = y; start < y + height + climb; start += step) {
    context.moveTo(left, start);
    context.lineTo(right, start - climb);
  }
  context.lineWidth = pen;
  context.stroke();
}
