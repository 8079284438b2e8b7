/** The side of the square that every icon is drawn in. */
export const ICON_GRID = 24;

/** An SVG path, filled (even-odd) unless it has a `pen` width. */
interface IconPath {
  path: string;
  pen?: number;
}

function dot(x: number, y: number, radius: number): string {
  const arc = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0z`;
}

const HAT = 'M6 9.2 7.5 3q.5-1.6 2-1L12 3l2.5-1q1.5-.6 2 1L18 9.2zM1 10.4h22Q21 13 12 13T1 10.4z';
const SHADES = 'M4.5 14.5h15v1.7q0 3.3-3.4 3.3-3 0-3.4-3.2h-1.4q-.4 3.2-3.4 3.2-3.4 0-3.4-3.3z';
const RAT_HEAD =
  'M12 7q1.3 0 2.4.3A4.6 4.6 0 1 1 18.4 11.3Q18 15 14 20.5a2.1 2.1 0 1 1-4 0Q6 15 5.6 11.3A4.6 4.6 0 1 1 9.6 7.3Q10.7 7 12 7z';
const RAT_EYES = 'M8 11.7l3.2 1.7q-.8 1.6-2.1 1T8 11.7zM16 11.7l-3.2 1.7q.8 1.6 2.1 1T16 11.7z';

const ICONS = {
  gangster: [{ path: HAT + SHADES }],
  rat: [
    { path: RAT_HEAD + RAT_EYES + dot(5.1, 6.5, 2.2) + dot(18.9, 6.5, 2.2) },
    { path: 'M8.5 18 3 16.5M9.2 19.5 4 21M15.5 18l5.5-1.5M14.8 19.5 20 21', pen: 1 },
  ],
  crown: [{ path: 'M1 5l6 5.5L12 2l5 8.5L23 5l-2.5 12h-17zM3.5 18.5h17v3h-17z' }],
  star: [{ path: 'M12 1l3.2 7.3 7.8.7-5.9 5.2 1.7 7.8L12 18l-6.8 4 1.7-7.8L1 9l7.8-.7z' }],
  dot: [{ path: dot(12, 12, 2.2) }],
  tick: [{ path: 'M3.5 13l5.5 6L20.5 5', pen: 4 }],
  cross: [{ path: 'M5 5l14 14M19 5 5 19', pen: 4 }],
  dash: [{ path: 'M7 12h10', pen: 2.5 }],
  barred: [{ path: `${dot(12, 12, 9.5)}M5.5 18.5l13-13`, pen: 3 }],
  paperclip: [
    {
      path: 'M10.3 7v10a1.7 1.7 0 0 0 3.4 0V4a2.6 2.6 0 0 0-5.2 0v15a3.5 3.5 0 0 0 7 0V7',
      pen: 0.8,
    },
  ],
} satisfies Record<string, IconPath[]>;

export type IconName = keyof typeof ICONS;

export function pathsOf(name: IconName): IconPath[] {
  return ICONS[name];
}
