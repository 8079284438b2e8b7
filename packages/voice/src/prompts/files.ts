import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { LANGUAGES, type Language } from '@golare/game';
import { UserError } from '@golare/runtime/user-error';

const TABLE_BLANKS = ['players', 'nameless', 'events', 'temper'] as const;

/** The blanks that each prompt file may have. */
export const PROMPT_BLANKS = {
  persona: [],
  whisper: [
    ...TABLE_BLANKS,
    ...['recipient', 'note', 'excerpts', 'overview', 'mirror', 'gossip', 'aside', 'trigger'],
    ...['stance', 'intensity', 'angle', 'drama', 'truth', 'spin', 'extras', 'obsession'],
    'truthLevel',
  ],
  remark: [...TABLE_BLANKS, 'answered', 'occasion', 'observation', 'excerpts', 'drama'],
  narration: [...TABLE_BLANKS, 'plot', 'turn', 'history', 'task', 'observation', 'excerpts'],
  tone: [],
} satisfies Record<string, readonly string[]>;

export type Templates = Readonly<Record<keyof typeof PROMPT_BLANKS, string>>;
export type PromptFiles = Readonly<Record<Language, Templates>>;

const FOLDER = new URL('../../prompts/', import.meta.url);
/** A word in braces, or with a brace on one side. JSON and a list in braces have no such thing. */
const BLANK_LIKE =
  /\{+ *[\p{L}\p{N}_ -]+\}+|\{[\p{L}\p{N}_]+(?![\p{L}\p{N}_,:])|[\p{L}\p{N}_]+\}/gu;

/** Reads the prompts. A mistyped blank is refused, since a model would be sent it as it stands. */
export function loadPromptFiles(folder: URL = FOLDER): PromptFiles {
  const entries = LANGUAGES.map((language) => [language, loadTemplates(folder, language)]);
  return Object.fromEntries(entries) as PromptFiles;
}

function loadTemplates(folder: URL, language: Language): Templates {
  const entries = Object.entries(PROMPT_BLANKS).map(([name, blanks]) => {
    const path = fileURLToPath(new URL(`${language}/${name}.md`, folder));
    const template = readFileSync(path, 'utf8');
    checkBlanks(template, blanks, path);
    return [name, template.trim()];
  });
  return Object.fromEntries(entries);
}

function checkBlanks(template: string, blanks: readonly string[], path: string): void {
  const allowed = blanks.map((name) => `{${name}}`);
  for (const { 0: found, index } of template.matchAll(BLANK_LIKE)) {
    // Any word may end a JSON value, so without its opening brace it must be a blank's name.
    const isPlainWord = !found.startsWith('{') && !allowed.includes(`{${found}`);
    if (allowed.includes(found) || isPlainWord) continue;
    const line = template.slice(0, index).split('\n').length;
    const remedy = allowed.length > 0 ? `Use one of ${allowed.join(' ')}` : 'This file takes none';
    throw new UserError(`${found} is not a blank, in ${path}:${line}. ${remedy}.`);
  }
}
