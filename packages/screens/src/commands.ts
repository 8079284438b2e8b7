import { LANGUAGES, type Language, type Pace, paceSchema } from '@golare/game';
import { PACKS, type Pack } from './languages/packs.ts';

export type CommandId = keyof Pack['commands'];
export type CommandScope = 'group' | 'private';

/** The commands on each menu, in order. */
export const MENUS: Readonly<Record<CommandScope, readonly CommandId[]>> = {
  group: [
    'newGame',
    'status',
    'history',
    'stats',
    'notify',
    'rules',
    'help',
    'leave',
    'back',
    'handOver',
    'pause',
    'resume',
    'cancel',
    'settings',
  ],
  private: [
    'status',
    'history',
    'role',
    'relay',
    'watch',
    'investigate',
    'tip',
    'nickname',
    'stats',
    'rules',
    'help',
    'privacy',
    'forget',
  ],
};

export interface CommandMenu {
  readonly language: Language;
  readonly scope: CommandScope;
  readonly commands: { command: string; description: string }[];
}

export function commandMenus(): CommandMenu[] {
  return LANGUAGES.flatMap((language) =>
    (['group', 'private'] as const).map((scope) => ({
      language,
      scope,
      commands: MENUS[scope].map((id) => {
        const { name, does } = PACKS[language].commands[id];
        return { command: name, description: does };
      }),
    })),
  );
}

/** A command's name in every language. All of them work everywhere. */
export function commandNames(id: CommandId): string[] {
  return [...new Set(Object.values(PACKS).map((pack) => pack.commands[id].name))];
}

export function allCommandNames(): string[] {
  return Object.values(PACKS).flatMap((pack) =>
    Object.values(pack.commands).map(({ name }) => name),
  );
}

/** The pace that a word after /nyttspel names, in any language. */
export function parsePace(word: string): Pace | null {
  const named = (pace: Pace): boolean =>
    Object.values(PACKS).some((pack) => pack.words.paces[pace] === word.toLowerCase());
  return paceSchema.options.find(named) ?? null;
}
