import { randomInt } from 'node:crypto';
import type { Language, OptionalRole } from '@golare/game';
import { createLogger } from '@golare/runtime';
import { Command } from 'commander';
import { languageOption, playersOption, rolesOption } from '../options.ts';

interface SimulateFlags {
  readonly players: number;
  readonly seed?: string;
  readonly lang: Language;
  readonly roles?: OptionalRole[];
}

export function simulateCommand(): Command {
  return new Command('simulate')
    .description('play a whole game on the sandbox with a fast clock, and print the chats')
    .addOption(playersOption('how many simulated friends play', 6))
    .addOption(rolesOption())
    .option('--seed <seed>', 'plays the same game again (default: a new one)')
    .addOption(languageOption("the game's language"))
    .action(async ({ seed = String(randomInt(1_000_000)), ...options }: SimulateFlags) => {
      console.error(`Playing a game of ${options.players} with seed ${seed}…`);
      const { simulate } = await import('@golare/sandbox/simulate');
      const color = process.stdout.isTTY && process.stdout.hasColors();
      process.stdout.write(await simulate({ ...options, seed, color, log: createLogger('warn') }));
    });
}
