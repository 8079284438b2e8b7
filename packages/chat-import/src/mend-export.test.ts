import { expect, test } from '@jest/globals';
import { mendedBlocks } from './mend-export.ts';

const BLOCK_BYTES = 2 ** 20;

function mended(text) {
  return Buffer.concat([...mendedBlocks(Buffer.from(text))].map(({ block }) => block)).toString();
}

test.each([
  [String.raw`"text": "a\x0Bb\x1f"`, { text: 'a\vb\u001f' }],
  [String.raw`"text": "C:\\x0B \\\x0B"`, { text: 'C:\\x0B \\\v' }],
  ['"file": filer/år "ett", två.pdf,\n"width": 5', { file: 'filer/år "ett", två.pdf', width: 5 }],
  ['"photo": 2025.jpg', { photo: '2025.jpg' }],
  ['"thumbnail": null.png', { thumbnail: 'null.png' }],
])('%s is mended', (fields, value) => {
  expect(JSON.parse(mended(`{\n ${fields}\n}`))).toEqual(value);
});

test.each([
  '"file": "a.pdf",',
  '"file": null,',
  '"document_id": 5368324170671202286',
  '"photo": 1e3, "width": 5',
  '"photo": {',
  '"photo":  "after two spaces"',
  String.raw`"text": "\"file\": inte en fil"`,
])('%s is valid, and is left alone', (line) => {
  expect(mended(`{\n ${line}\n`)).toBe(`{\n ${line}\n`);
});

test('no escape or character is harmed where a long line is cut into blocks', () => {
  const tail = String.raw`\\\x0B\\x0Bå🐀`;
  for (let before = 0; before <= Buffer.byteLength(tail); before++) {
    const text = JSON.parse(mended(`"${'a'.repeat(BLOCK_BYTES - 1 - before)}${tail}"`));
    expect(text.slice(BLOCK_BYTES - 1 - before)).toBe('\\\v\\x0Bå🐀');
  }
});
