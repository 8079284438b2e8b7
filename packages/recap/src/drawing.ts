import type { IconName } from './icons.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export type Face = 'headline' | 'typewriter' | 'label';

export interface Font {
  face: Face;
  size: number;
  weight: number;
}

/** The width of a line of text, in pixels. */
export type Measure = (text: string, font: Font) => number;

export interface Panel extends Box {
  kind: 'panel';
  fill?: string;
  stroke?: string;
  radius?: number;
  texture?: 'blinds' | 'hatch' | 'paper';
}

/** One line of text: `x` is its left edge and `y` the middle of its capitals. */
export interface TextLine extends Point {
  kind: 'line';
  text: string;
  width: number;
  font: Font;
  color: string;
}

/** Centred on its point. */
export interface Icon extends Point {
  kind: 'icon';
  name: IconName;
  size: number;
  color: string;
}

/** Shapes turned about a point, like a stamp put down in a hurry. */
export interface Tilt extends Point {
  kind: 'tilt';
  degrees: number;
  shapes: Shape[];
}

export type Shape = Panel | TextLine | Icon | Tilt;

/** A picture as plain data, back to front. */
export interface Drawing {
  width: number;
  height: number;
  shapes: Shape[];
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function boxAround({ x, y }: Point, width: number, height: number = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}
