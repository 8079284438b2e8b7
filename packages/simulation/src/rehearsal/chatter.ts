import { drawIfAny, type Language, type PublicView, type Random } from '@golare/game';

type Manner = 'accusing' | 'defensive' | 'noisy' | 'plain';

/** `{name}` is the player whom the writer has it in for. */
const LINES: Readonly<Record<Language, Readonly<Record<Manner, readonly string[]>>>> = {
  sv: {
    accusing: [
      '{name} är golare, jag har sagt det sen första omröstningen och ingen lyssnar',
      'jag litar inte på {name} för fem öre, kolla hur det röstades',
      '{name} ljuger oss rakt i ansiktet, wallah',
      'det var {name} som golade, vem skulle det annars vara',
    ],
    defensive: [
      'det var inte jag, jag svär på allt, varför skulle jag sabba för mitt eget lag',
      'sluta peka på mig, jag har aldrig golat',
      'jag är äkta, ni kan lita på mig hela vägen',
    ],
    noisy: ['HAHAHAHA vad händer ens 😂😂', 'KAOOOS 🔥🔥🔥', 'hahaha jag dör 💀💀'],
    plain: [
      'ska vi ta samma lag som sist eller testa nåt nytt den här gången?',
      'sitter på bussen, röstar när jag kommer fram',
      'okej vem är capo efter det här?',
      'vi behöver den här poängen så tänk efter innan ni röstar',
    ],
  },
  en: {
    accusing: [
      '{name} is the snitch, I have said so since the first vote and nobody listens',
      "I don't trust {name} one bit, look at those votes",
      '{name} is lying to our faces',
      'it was {name}, so sus, who else could it be',
    ],
    defensive: [
      "it wasn't me, I swear, why would I wreck my own crew",
      'stop blaming me, I am not a snitch',
      'I am loyal, you can trust me all the way',
    ],
    noisy: ['HAHAHAHA what is even happening 😂😂', 'CHAOOOS 🔥🔥🔥', 'lmaooo I am dead 💀💀'],
    plain: [
      'same crew as last time or do we try something new for this one?',
      'on the bus, will vote when I get in',
      'ok who is capo after this?',
      'we need this point so think before you vote',
    ],
  },
};

interface ScriptedWriter {
  readonly manners: readonly Manner[];
  /** Lines a day, by round. */
  readonly lines: readonly number[];
}

/** Between them they show every tone and every kind of change. */
const CAST: readonly ScriptedWriter[] = [
  { manners: ['accusing', 'accusing', 'plain'], lines: [12, 14, 12, 14, 16] },
  { manners: ['defensive', 'defensive', 'accusing', 'plain'], lines: [8, 8, 10, 8, 10] },
  { manners: ['plain'], lines: [10, 12, 0, 0, 6] },
  { manners: ['noisy', 'noisy', 'plain'], lines: [14, 9, 6, 3, 2] },
  { manners: ['plain', 'plain', 'plain', 'accusing'], lines: [0, 1, 2, 14, 12] },
  { manners: ['plain'], lines: [5, 5, 4, 6, 5] },
];

export interface Writer extends ScriptedWriter {
  readonly seat: number;
  /** The seats of the player whom they have it in for, and of the one whom they trust. */
  readonly rival: number;
  readonly friend: number;
}

/** Gives each seat a part. Rivals are drawn among a few, so that feuds and common targets arise. */
export function castWriters(seats: readonly { seat: number }[], random: Random): Writer[] {
  const firstPart = Math.floor(random() * seats.length);
  return seats.map(({ seat }) => {
    const rest = seats.map((other) => other.seat).filter((other) => other !== seat);
    const rival = drawIfAny(rest.slice(0, 3), random) ?? seat;
    const friend = drawIfAny(rest.filter((other) => other !== rival).slice(-2), random) ?? seat;
    const { manners = [], lines = [] } = CAST[(firstPart + seat) % CAST.length] ?? {};
    return { seat, rival, friend, manners, lines };
  });
}

/** What one scripted player writes in a stretch, which is a `share` of a whole day. */
export function chatter(
  { manners, lines, rival }: Writer,
  { view, share }: { view: PublicView; share: number },
  random: Random,
): string[] {
  const count = Math.floor((lines[view.round - 1] ?? 0) * share + random());
  return Array.from({ length: count }, () => {
    const pool = LINES[view.language][drawIfAny(manners, random) ?? 'plain'];
    return withName(drawIfAny(pool, random) ?? '', view, rival);
  });
}

export function withName(line: string, { seats }: PublicView, seat: number): string {
  return line.replace('{name}', () => seats[seat]?.label ?? '');
}
