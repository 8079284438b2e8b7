import { type Random, shuffled } from '@golare/game';
import { nameHtml, plainText } from '@golare/screens/html';
import { quoteFinder } from '../guards/quotes.ts';
import { type Blanks, blanksOf, clauseOf, deedOf, fill, type Naming } from '../languages/blanks.ts';
import { needsOf, templateOf } from '../languages/line.ts';
import type { Pool } from '../languages/pack.ts';
import { PACKS } from '../languages/packs.ts';
import { deedKeyOf, type Observation } from '../planning/observation.ts';
import { ageOf, NEVER } from '../repertoire.ts';
import type { Scene } from '../scene.ts';
import { holds } from './conditions.ts';

/** A filled-in line, and the key under which the game remembers having heard it. */
export interface ScriptLine {
  readonly key: string;
  readonly html: string;
}

/** Draws the written lines for one text, and remembers which it has spent. */
export interface LinePicker extends Naming {
  readonly random: Random;
  /**
   * The group's least recent line that this game has not heard and no player has written, if the
   * pool has one left. Its conditions hold for the game as it stands, and for the fact `seen` that
   * it tells or follows.
   */
  draw(pool: Pool | undefined, blanks?: Blanks, seen?: Observation | null): ScriptLine | undefined;
  /** An observation in one of its own lines or, when the group has heard those, in a frame. */
  tell(seen: Observation, pools: { own?: Pool; frames: Pool }, you?: number): ScriptLine;
  /** Whether it has passed over a line because a player had written it. */
  hasAvoidedQuote(): boolean;
}

/** A ballot from an earlier round is taken for today's, unless the line says which job it was. */
export function needsDate(naming: Naming, seen: Observation): boolean {
  return seen.round < naming.scene.view.round && namesJob(deedOf(naming, seen).clause);
}

function namesJob(template: string): boolean {
  return template.includes('{job}');
}

export function createLinePicker(scene: Scene, random: Random, listener?: number): LinePicker {
  const naming = { pack: PACKS[scene.view.language], scene, name: nameHtml, listener };
  const used = new Set(scene.usedLines);
  const quotesChat = quoteFinder(scene.chat.map(({ text }) => text));
  let avoidedQuote = false;

  function fitting(pool: Pool = [], seen?: Observation | null): string[] {
    return pool.filter((line) => holds(needsOf(line), { scene, seen, listener })).map(templateOf);
  }

  function take(templates: string[], blanks: Blanks = {}, variant = ''): ScriptLine | undefined {
    const fresh = templates.filter((template) => !used.has(template + variant));
    const byAge = shuffled(fresh, random)
      .map((template) => ({ template, age: ageOf(scene, template) }))
      .sort((a, b) => b.age - a.age);
    for (const { template } of byAge) {
      const line = { key: template + variant, html: fill(template, blanks) };
      if (quotesChat(plainText(line.html))) {
        avoidedQuote = true;
        continue;
      }
      used.add(line.key);
      return line;
    }
    return undefined;
  }

  return {
    ...naming,
    random,
    hasAvoidedQuote: () => avoidedQuote,
    draw: (pool, blanks, seen) => take(fitting(pool, seen), blanks),
    tell(seen, { own, frames }, you = listener) {
      const addressed = { ...naming, listener: you };
      const clause = clauseOf(addressed, seen);
      // With every frame spent too, one is used again around news that it has not carried before.
      const news = ` ${deedKeyOf(seen)} ${seen.seat} ${seen.other} ${seen.round}`;
      const [lines, blanks] = [fitting(own, seen), blanksOf(addressed, seen)];
      const dated = needsDate(naming, seen) ? lines.filter(namesJob) : lines;
      const unheard = dated.filter((line) => ageOf(scene, line) === NEVER);
      return (
        take(unheard, blanks) ??
        take(fitting(frames, seen), { clause }) ??
        take(dated, blanks) ??
        take(lines, blanks) ??
        take(fitting(frames, seen), { clause }, news) ?? { key: '', html: '' }
      );
    },
  };
}
