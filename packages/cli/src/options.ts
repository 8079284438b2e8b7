import { DEFAULT_LANGUAGE, LANGUAGES } from '@golare/game/languages';
import { OPTIONAL_ROLES } from '@golare/game/role-names';
import { InvalidArgumentError, Option } from 'commander';

/** Parses an option's value, or says what it must be. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** Parses the number of players at a table. */
export const tableSize: (text: string) => number = wholeNumber(4, 10);

export function playersOption(description: string, fallback: number): Option {
  return new Option('--players <n>', description).argParser(tableSize).default(fallback);
}

export function rolesOption(): Option {
  return new Option('--roles <role...>', 'optional roles to play with').choices(OPTIONAL_ROLES);
}

export function languageOption(description: string): Option {
  return new Option('--lang <code>', description).choices(LANGUAGES).default(DEFAULT_LANGUAGE);
}
