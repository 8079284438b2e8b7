import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import { create as parseFont } from 'fontkitten';
import { drawableText } from './drawable-text.ts';
import type { Face, Font } from './drawing.ts';
import type { Typesetter } from './layout/fit-text.ts';

function variableFont(family: string, subsets: string[]): string[] {
  return subsets.map(
    (subset) => `@fontsource-variable/${family}/files/${family}-${subset}-wght-normal.woff2`,
  );
}

/** The fonts for names, which every other face falls back on. */
const LABEL_FILES = [
  ...variableFont('roboto-condensed', [
    // First, or the Latin subset would build ễ from two accents that collide.
    'vietnamese',
    'latin',
    'latin-ext',
    'greek',
    'cyrillic',
    'cyrillic-ext',
  ]),
  ...variableFont('noto-sans-arabic', ['arabic']),
  ...variableFont('noto-sans-hebrew', ['hebrew']),
  ...variableFont('noto-emoji', [...'0123456789']),
];

const FACE_FILES: Record<Face, string[]> = {
  label: LABEL_FILES,
  headline: [...variableFont('oswald', ['latin']), ...LABEL_FILES],
  typewriter: [
    '@fontsource/special-elite/files/special-elite-latin-400-normal.woff2',
    ...LABEL_FILES,
  ],
};

/** The canvas keeps its fonts for the whole process, so what is known of them is kept as long. */
let typesetter: Typesetter | undefined;

export async function loadTypesetter(): Promise<Typesetter> {
  typesetter ??= await registerFonts();
  return typesetter;
}

/** Registers the bundled fonts, each as a family named after its file, and reads what they cover. */
async function registerFonts(): Promise<Typesetter> {
  const coverage: Set<number>[] = [];
  for (const file of new Set(Object.values(FACE_FILES).flat())) {
    const bytes = await readFile(createRequire(import.meta.url).resolve(file));
    if (!GlobalFonts.has(file) && !GlobalFonts.register(bytes, file)) {
      throw new Error(`The font ${file} is damaged: remove node_modules and install again`);
    }
    if (LABEL_FILES.includes(file)) coverage.push(new Set(codePointsOf(bytes)));
  }
  const context = createCanvas(1, 1).getContext('2d');
  return {
    drawable: (text) => drawableText(text, coverage),
    measure(text, font) {
      prepareText(context, text, font);
      return context.measureText(text).width;
    },
  };
}

/** Reads a font's code points from its file, since its package lists far more than it has. */
function codePointsOf(bytes: Buffer): number[] {
  const font = parseFont(bytes);
  return font.isCollection ? [] : font.characterSet;
}

const STARTS_RIGHT_TO_LEFT = /^\P{L}*[\p{Script=Arabic}\p{Script=Hebrew}]/u;

/** Sets a context up for one line, the same way for measuring as for painting. */
export function prepareText(context: SKRSContext2D, text: string, font: Font): void {
  const families = FACE_FILES[font.face].map((file) => `"${file}"`).join(', ');
  context.font = `${font.weight} ${font.size}px ${families}`;
  context.direction = STARTS_RIGHT_TO_LEFT.test(text) ? 'rtl' : 'ltr';
  context.textAlign = 'left';
  // Left alone, the choice of glyphs follows the host's language.
  context.lang = 'en';
}
