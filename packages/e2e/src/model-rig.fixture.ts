import { type OpenAiServer, startOpenAiServer } from '@golare/testing';
import { afterAll } from '@jest/globals';
import { useRig } from './party.fixture.ts';
import type { Rig } from './rig.fixture.ts';

/** One rig for the tests of a file, with a local model for its worker. */
export function useRigWithModel(): { rig: () => Rig; model: () => OpenAiServer } {
  let model: OpenAiServer;
  const rig = useRig(async () => {
    model = await startOpenAiServer();
    return { env: { OPENAI_API_KEY: model.apiKey, OPENAI_BASE_URL: model.url } };
  });
  afterAll(() => model.close());
  return { rig, model: () => model };
}
