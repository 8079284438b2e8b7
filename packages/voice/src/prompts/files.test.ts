import { appendFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { loadPromptFiles } from './files.ts';

function loadWith(file, line) {
  const folder = mkdtempSync(join(tmpdir(), 'golare-'));
  try {
    cpSync(fileURLToPath(new URL('../../prompts', import.meta.url)), folder, { recursive: true });
    appendFileSync(join(folder, file), `${line}\n`);
    return loadPromptFiles(pathToFileURL(`${folder}/`));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

test.each([
  '{recipent}',
  '{Recipient}',
  '{ recipient }',
  '{{recipient}}',
  '{recipient',
  'recipient}',
  '{rötter}',
  '{plot}',
])('%s in a whisper is refused, with its place and the blanks to choose from', (typo) => {
  expect(() => loadWith('en/whisper.md', `Tell ${typo} now.`)).toThrow(
    /is not a blank, in .*whisper\.md:\d+\. Use one of .*\{recipient\}/,
  );
});

test('the persona takes no blank', () => {
  expect(() => loadWith('sv/persona.md', '{players}')).toThrow('This file takes none');
});

test.each(['Answer as {"ok": true}.', 'Give {truth_level, message}.', 'Greet {players} :-}'])(
  '%s is let through',
  (line) => expect(loadWith('sv/whisper.md', line).sv.whisper).toContain(line),
);
