import { isSlipOf } from '@golare/behavior/likeness';
import { SETTING_NAMES } from '@golare/runtime';
import { type DoctorFinding, warn } from './finding.ts';

/** Other programs read these in either case, and in names that are a letter apart. */
const PROXY = /_proxy$/i;

/** Warns of each name that nothing reads, and that seems meant to be a setting's. */
export function checkNames(names: readonly string[]): DoctorFinding[] {
  const isSetting = (name: string): boolean => SETTING_NAMES.some((setting) => setting === name);
  return names
    .filter((name) => !isSetting(name) && !PROXY.test(name))
    .flatMap((name) => {
      const given = name.toUpperCase();
      const meant =
        SETTING_NAMES.find((setting) => given === setting || isSlipOf(given, setting)) ??
        // Beside the setting itself, such a name is likely another program's.
        SETTING_NAMES.find((setting) => isRewording(given, setting) && !names.includes(setting));
      if (!meant) return [];
      return warn(
        'names',
        `${name} is set, but Golare does not read it.`,
        `Did you mean ${meant}?`,
      );
    });
}

/** Whether a name is a setting's with a likely word added, or with one but the first left out. */
function isRewording(name: string, setting: string): boolean {
  const words = setting.split('_');
  if (name === `GOLARE_${setting}`) return true;
  if (words.length === 1) return false;
  const shortened = words.map((_, index) => words.toSpliced(index, 1).join('_')).slice(1);
  return (
    [`TELEGRAM_${setting}`, ...(words.length > 2 ? shortened : [])].includes(name) ||
    name.startsWith(`${setting.replace(/S$/, '')}_`)
  );
}
