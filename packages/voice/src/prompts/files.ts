import { readFileSync } from 'node:fs';
import { LANGUAGES, type Language } from '@golare/game';

export type Templates = Readonly<
  Record<'persona' | 'whisper' | 'remark' | 'narration' | 'tone', string>
>;
export type PromptFiles = Readonly<Record<Language, Templates>>;

const FOLDER = new URL('../../prompts/', import.meta.url);

export function loadPromptFiles(): PromptFiles {
  const entries = LANGUAGES.map((language) => [language, loadTemplates(language)]);
  return Object.fromEntries(entries) as PromptFiles;
}

function loadTemplates(language: Language): Templates {
  const read = (name: keyof Templates): string =>
    readFileSync(new URL(`${language}/${name}.md`, FOLDER), 'utf8').trim();
  return {
    persona: read('persona'),
    whisper: read('whisper'),
    remark: read('remark'),
    narration: read('narration'),
    tone: read('tone'),
  };
}
