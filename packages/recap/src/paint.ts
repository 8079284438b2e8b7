import { createCanvas, Path2D, PngFilter, type SKRSContext2D } from '@napi-rs/canvas';
import type { Drawing, Face, Icon, Panel, Shape, TextLine, Tilt } from './drawing.ts';
import { prepareText } from './fonts.ts';
import { ICON_GRID, pathsOf } from './icons.ts';
import { TEXTURES } from './textures.ts';

/** The height of a capital as a share of the font size. */
const CAP_HEIGHT: Record<Face, number> = { headline: 0.81, typewriter: 0.7, label: 0.71 };

/** Paints a drawing and encodes it as a PNG on the thread pool. The fonts must have been loaded. */
export async function paintDrawing({ width, height, shapes }: Drawing): Promise<Uint8Array> {
  const canvas = createCanvas(width, height);
  paintShapes(canvas.getContext('2d'), shapes);
  // On flat colours, PNG's row filters take five times as long and make the file larger.
  const png = await canvas.encode('png', { filters: PngFilter.None });
  // Resizing frees the pixels now. They are native memory, which a collection is slow to reach.
  canvas.width = 1;
  return png;
}

function paintShapes(context: SKRSContext2D, shapes: Shape[]): void {
  for (const shape of shapes) {
    context.save();
    if (shape.kind === 'panel') paintPanel(context, shape);
    else if (shape.kind === 'line') paintLine(context, shape);
    else if (shape.kind === 'icon') paintIcon(context, shape);
    else paintTilt(context, shape);
    context.restore();
  }
}

function paintPanel(context: SKRSContext2D, panel: Panel): void {
  context.beginPath();
  context.roundRect(panel.x, panel.y, panel.width, panel.height, panel.radius ?? 0);
  if (panel.fill) {
    context.fillStyle = panel.fill;
    context.fill();
  }
  if (panel.stroke) {
    context.strokeStyle = panel.stroke;
    context.lineWidth = 3;
    context.stroke();
  }
  if (panel.texture) {
    context.clip();
    TEXTURES[panel.texture](context, panel);
  }
}

function paintLine(context: SKRSContext2D, { text, font, color, x, y }: TextLine): void {
  prepareText(context, text, font);
  context.fillStyle = color;
  context.fillText(text, x, Math.round(y + (font.size * CAP_HEIGHT[font.face]) / 2));
}

function paintIcon(context: SKRSContext2D, { name, x, y, size, color }: Icon): void {
  context.translate(x - size / 2, y - size / 2);
  context.scale(size / ICON_GRID, size / ICON_GRID);
  context.fillStyle = color;
  context.strokeStyle = color;
  context.lineCap = 'round';
  context.lineJoin = 'round';
  for (const { path, pen } of pathsOf(name)) {
    if (pen) {
      context.lineWidth = pen;
      context.stroke(new Path2D(path));
    } else {
      context.fill(new Path2D(path), 'evenodd');
    }
  }
}

function paintTilt(context: SKRSContext2D, { x, y, degrees, shapes }: Tilt): void {
  context.translate(x, y);
  context.rotate((degrees * Math.PI) / 180);
  context.translate(-x, -y);
  paintShapes(context, shapes);
}
