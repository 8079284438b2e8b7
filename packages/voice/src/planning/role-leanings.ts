import { type BaseRole, type Random, ROLES, type Role, seededRandom, sideOf } from '@golare/game';
import { drawWeighted } from '../chance.ts';
import { profileAt, type Scene } from '../scene.ts';
import { type Stance, stanceSchema } from './plans.ts';

// The only two places where a role touches a whisper, each by no more than two to one.

const LEANS_TO: Readonly<Record<BaseRole, Stance>> = {
  golare: 'confronting',
  akta: 'conspiring',
  hogra_hand: 'confiding',
};

const HERO_HINT_ODDS = { aina: 0.3, ligan: 0.2 };
const MIN_HEROICS = 4;
const TIMES_THE_TABLE = 2.5;

/** One draw a seat and game. Fresh draws would add up to the role, whisper by whisper. */
export function stanceOf(role: Role | undefined, seat: number, seed: string): Stance {
  const weightOf = (stance: Stance): number =>
    role && LEANS_TO[ROLES[role].base] === stance ? 2 : 1;
  const random = seededRandom(`${seed} stance ${seat}`);
  return drawWeighted(stanceSchema.options, weightOf, random) ?? 'conspiring';
}

/** The seat that accuses and protests far more than the rest, if there is one. */
export function heroOf(scene: Scene): number | undefined {
  const [loudest, ...rest] = scene.view.seats
    .flatMap(({ seat }) => {
      const tones = profileAt(scene, seat)?.tones;
      return tones ? [{ seat, heroics: tones.anklagande + tones.defensiv }] : [];
    })
    .sort((a, b) => b.heroics - a.heroics);
  if (!loudest || rest.length === 0) return undefined;
  const usual = rest.reduce((sum, { heroics }) => sum + heroics, 0) / rest.length;
  const standsOut = loudest.heroics >= Math.max(MIN_HEROICS, TIMES_THE_TABLE * usual);
  return standsOut ? loudest.seat : undefined;
}

export function drawHeroHint(role: Role | undefined, random: Random): boolean {
  return random() < HERO_HINT_ODDS[role ? sideOf(role) : 'ligan'];
}
