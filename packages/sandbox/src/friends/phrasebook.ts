import { drawIfAny, type Language, type Random } from '@golare/game';
import en from './lines/en.json' with { type: 'json' };
import sv from './lines/sv.json' with { type: 'json' };

export type Temperament = keyof typeof sv;
export type LineTopic = keyof (typeof sv)[Temperament];

const LINES: Record<Language, Record<Temperament, Record<LineTopic, readonly string[]>>> = {
  sv,
  en,
};

/** Hands out lines, and none a second time until it is told to start over. */
export class Phrasebook {
  readonly #used = new Set<string>();
  readonly #random: Random;

  constructor(random: Random) {
    this.#random = random;
  }

  /** `name` is who the line is to or about. With `must`, an old line is better than none. */
  line(request: {
    language: Language;
    temperament: Temperament;
    topic: LineTopic;
    name: string;
    must: boolean;
  }): string | undefined {
    const all = LINES[request.language][request.temperament][request.topic];
    const fresh = all.filter((line) => !this.#used.has(line));
    const line = drawIfAny(fresh.length === 0 && request.must ? all : fresh, this.#random);
    if (line) this.#used.add(line);
    return line?.replaceAll('{name}', () => request.name);
  }

  startOver(): void {
    this.#used.clear();
  }
}
