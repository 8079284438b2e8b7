import { createHash } from 'node:crypto';
import { seededRandom, shuffled } from '@golare/game';
import type { Plot, VoicePack } from './languages/pack.ts';
import type { NarrationPlan, Plan, WhisperPlan } from './planning/plans.ts';
import type { Scene } from './scene.ts';

// What both voices draw from the written material, given what the group has heard in earlier games.

interface Source {
  readonly pack: VoicePack;
  readonly scene: Scene;
}

/** The age of a line that the group is not known to have heard. */
export const NEVER = Number.MAX_SAFE_INTEGER;

/** A cache, since each text compares hundreds of lines. The packs bound its size. */
const FINGERPRINTS = new Map<string, string>();

/** A short name for a line. It must equal the database's `golare_fingerprint`. */
export function fingerprintOf(line: string): string {
  const fingerprint =
    FINGERPRINTS.get(line) ?? createHash('md5').update(line).digest('hex').slice(0, 8);
  FINGERPRINTS.set(line, fingerprint);
  return fingerprint;
}

/** How many games ago the group last heard any of the lines. */
export function ageOf({ heardBefore }: Scene, ...lines: readonly string[]): number {
  return Math.min(NEVER, ...lines.map((line) => heardBefore[fingerprintOf(line)] ?? NEVER));
}

/** The items in an order that holds for the whole game: by `rank`, highest first, then by lot. */
function inGameOrder<T>({ view }: Scene, items: readonly T[], rank: (item: T) => number): T[] {
  return shuffled(items, seededRandom(`repertoire ${view.id}`))
    .map((item) => ({ item, rank: rank(item) }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ item }) => item);
}

function linesOf({ premise, gains, setbacks, endings }: Plot): string[] {
  return [premise, ...gains, ...setbacks, ...Object.values(endings)];
}

/** The least recent plot. One that the game has begun stays, even if the pack has grown since. */
export function plotOf({ pack, scene }: Source): Plot | undefined {
  const used = new Set(scene.usedLines);
  return (
    pack.plots.find((plot) => linesOf(plot).some((line) => used.has(line))) ??
    inGameOrder(scene, pack.plots, (plot) => ageOf(scene, ...linesOf(plot)))[0]
  );
}

/** What a passage adds to the plot. A mission adds nothing. */
export function plotLineOf(source: Source, plan: NarrationPlan): string | undefined {
  const { scene, outcomes, round, winner } = plan;
  const plot = plotOf(source);
  if (scene === 'opening') return plot?.premise;
  if (scene === 'finale') return winner ? plot?.endings[winner] : undefined;
  const outcome = outcomes[round - 1];
  if (scene === 'mission' || outcome === undefined) return undefined;
  const won = outcome === 'success';
  const alike = outcomes.filter((earlier) => (earlier === 'success') === won).length;
  return plot?.[won ? 'gains' : 'setbacks'][alike - 1];
}

/** The least recent way into a mission's job, for a model to put in its own words. */
export function settingOf({ pack, scene }: Source, plan: NarrationPlan): string | undefined {
  const settings = plan.scene === 'mission' ? pack.jobs[plan.round - 1]?.mission : undefined;
  return inGameOrder(scene, settings ?? [], (line) => ageOf(scene, line))[0];
}

/**
 * The next step of the recipient's own thread of paranoia. New threads are dealt first, then the
 * endings that the group has yet to hear, and last the least recent threads from their start.
 */
export function obsessionOf({ pack, scene }: Source, plan: WhisperPlan): string | undefined {
  const threads = pack.obsessions.map((steps) => {
    const ages = steps.map((step) => ageOf(scene, step));
    const untold = steps.slice(ages.findLastIndex((age) => age !== NEVER) + 1);
    return { steps, untold, age: Math.min(...ages) };
  });
  const open = threads.filter(({ untold }) => untold.length > 0);
  const finished = threads.filter(({ untold }) => untold.length === 0);
  const deck = [
    ...inGameOrder(scene, open, ({ untold }) => untold.length).map(({ untold }) => untold),
    ...inGameOrder(scene, finished, ({ age }) => age).map(({ steps }) => steps),
  ];
  const hand = deck.filter((_, index) => index % scene.view.seats.length === plan.seat);
  return hand.flat()[plan.serial];
}

/** The written lines that a model is given for a plan, and that its text therefore spends. */
export function linesInPrompt(source: Source, plan: Plan): string[] {
  if (plan.kind === 'remark') return [];
  const line =
    plan.kind === 'whisper'
      ? obsessionOf(source, plan)
      : (plotLineOf(source, plan) ?? settingOf(source, plan));
  return line === undefined || source.scene.usedLines.includes(line) ? [] : [line];
}
