import { loadSettings } from '@golare/runtime';
import { startOpenAiServer } from '@golare/testing';
import { expect, test } from '@jest/globals';
import { preview } from './preview.ts';
import { renderPreview } from './render.ts';

const options = { count: 4, seed: '1', lang: 'sv' } as const;

test('with no key it gives as many offline samples as asked, of every kind', async () => {
  const report = await preview({ ...options, count: 30, lang: 'en' }, loadSettings('tool', {}));
  expect(report.samples).toHaveLength(30);
  expect(new Set(report.samples.map(({ kind, source }) => `${source} ${kind}`))).toEqual(
    new Set(['offline mission', 'offline whisper', 'offline remark']),
  );
  expect(renderPreview(report)).not.toMatch(/[åäö<]/);
});

test('a sample about something said shows the chat behind it', async () => {
  const report = await preview({ ...options, count: 30 }, loadSettings('tool', {}));
  const lines = report.samples.flatMap(({ kind, text: worded, chat }) =>
    kind === 'mission' ? chat.map((line) => ({ ...line, worded })) : [],
  );
  expect(lines.length).toBeGreaterThan(0);
  for (const { from, text, worded } of lines) {
    expect(worded).toContain(from);
    expect(renderPreview(report)).toContain(`\n  > ${from}: ${text}\n`);
  }
});

test("with a key it reports the model's tokens and the guards' rejections", async () => {
  const server = await startOpenAiServer({ countTokens: () => 100 });
  try {
    server.enqueue({ kind: 'say', text: 'Ali är Golare.' });
    const environment = { OPENAI_API_KEY: server.apiKey, OPENAI_BASE_URL: server.url };
    const report = await preview(options, loadSettings('tool', environment));
    expect(report.total).toMatchObject({ calls: 5, inputTokens: 500, rejections: 1 });
    expect(renderPreview(report)).toContain('[rejected: role; 200 tokens in, 200 out]');
  } finally {
    await server.close();
  }
});
