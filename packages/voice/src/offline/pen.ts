import type { Random } from '@golare/game';
import { nameHtml, plainText } from '@golare/screens/html';
import { quoteFinder } from '../guards/quotes.ts';
import { type Blanks, blanksOf, clauseOf, fill, type Telling } from '../languages/blanks.ts';
import type { Pool } from '../languages/pack.ts';
import { PACKS } from '../languages/packs.ts';
import type { Observation } from '../planning/observation.ts';
import type { Scene } from '../scene.ts';

/** A filled-in line, and the key under which the game remembers having heard it. */
export interface ScriptLine {
  readonly key: string;
  readonly html: string;
}

export interface Pen extends Telling {
  readonly random: Random;
  /** A line that the game has not heard and no player has written, if the pool has one left. */
  draw(pool: Pool | undefined, blanks?: Blanks): ScriptLine | undefined;
  /** An observation in one of its own lines or, when those are spent, in a frame. */
  tell(seen: Observation, pools: { own?: Pool | undefined; frames: Pool }): ScriptLine;
}

export function createPen(scene: Scene, random: Random, listener?: number): Pen {
  const telling = { pack: PACKS[scene.view.language], scene, name: nameHtml, listener };
  const used = new Set(scene.usedLines);
  const quotesChat = quoteFinder(scene.chat.map(({ text }) => text));

  function draw(pool: Pool = [], blanks: Blanks = {}, variant = ''): ScriptLine | undefined {
    const fresh = pool.filter((template) => !used.has(template + variant));
    while (fresh.length > 0) {
      const [template = ''] = fresh.splice(Math.floor(random() * fresh.length), 1);
      const line = { key: template + variant, html: fill(template, blanks) };
      if (quotesChat(plainText(line.html))) continue;
      used.add(line.key);
      return line;
    }
    return undefined;
  }

  function tell(seen: Observation, { own, frames }: Parameters<Pen['tell']>[1]): ScriptLine {
    const clause = clauseOf(telling, seen);
    // With every frame spent too, one is used again around news that it has not carried before.
    const news = ` ${seen.kind} ${seen.seat} ${seen.other} ${seen.round}`;
    return (
      draw(own, blanksOf(telling, seen)) ??
      draw(frames, { clause }) ??
      draw(frames, { clause }, news) ?? { key: '', html: '' }
    );
  }

  return { ...telling, random, draw, tell };
}
