import table from '../../../languages/names.json' with { type: 'json' };
import { listed, unaccented } from '../spelling.ts';
import { soundOf } from './likeness.ts';

export type Gender = 'men' | 'women';

interface Family {
  gender: Gender;
  names: string[];
  nicknames: string[];
}

const plainList = (line: string): string[] => listed(line).map(unaccented);

const FAMILIES = (['men', 'women'] as const).flatMap((gender) =>
  Object.entries(table[gender]).map(
    ([names, nicknames]): Family => ({
      gender,
      names: plainList(names),
      nicknames: plainList(nicknames),
    }),
  ),
);

function indexBy(part: 'names' | 'nicknames'): Map<string, Family[]> {
  const index = new Map<string, Family[]>();
  for (const family of FAMILIES) {
    for (const sound of family[part].map(soundOf)) {
      index.set(sound, [...(index.get(sound) ?? []), family]);
    }
  }
  return index;
}

const BY_NAME = indexBy('names');
const BY_NICKNAME = indexBy('nicknames');
const FULL_NAMES = new Set(FAMILIES.flatMap(({ names }) => names));

/** What someone with this first name is commonly called. Kalle may be Karl, as Karl is Kalle. */
export function commonNicknames(plain: string): string[] {
  const sound = soundOf(plain);
  const own = BY_NAME.get(sound);
  if (own) return own.flatMap(({ nicknames }) => nicknames);
  const [family, ...others] = BY_NICKNAME.get(sound) ?? [];
  return family && others.length === 0 ? [...family.names, ...family.nicknames] : [];
}

/** Whether the word is a name in its own right, so that Johan is not short for Johanna. */
export const isFullName = (plain: string): boolean => FULL_NAMES.has(plain);

/** Who usually has this first name, if the table knows. It only keeps "han" from meaning Elin. */
export function usualGender(plain: string): Gender | undefined {
  const sound = soundOf(plain);
  const [first, ...others] = BY_NAME.get(sound) ?? BY_NICKNAME.get(sound) ?? [];
  return others.every(({ gender }) => gender === first?.gender) ? first?.gender : undefined;
}
