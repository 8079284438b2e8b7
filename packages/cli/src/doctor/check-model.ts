import { createLogger, type ModelSettings } from '@golare/runtime';
import { createFetch } from '@golare/runtime/fetch';
import type { ModelDescription } from '@golare/voice';
import { type DoctorFinding, fail, ok, skip, warn } from './finding.ts';

type ModelCheckError = Extract<ModelDescription, { exists: false }>['failure'];

const NOTICE_MS = 90 * 86_400_000;
const MOST_LISTED = 10;

/** Reads each model's record, or the list of models, which costs nothing. */
export async function checkModels(settings: ModelSettings | null): Promise<DoctorFinding[]> {
  if (!settings) return [skip('model', 'OPENAI_API_KEY is not set, so the offline voice speaks.')];
  const { createModelClient } = await import('@golare/voice');
  const fetch = createFetch(settings.proxy);
  const client = createModelClient({ ...settings, log: createLogger('silent'), fetch });
  const models = [{ check: 'model', setting: 'OPENAI_MODEL', name: settings.model }];
  if (settings.toneModel) {
    models.push({ check: 'tone model', setting: 'TONE_MODEL', name: settings.toneModel });
  }
  return Promise.all(
    models.map(async (model) => judge(model, await client.describeModel(model.name))),
  );
}

function judge(
  { check, setting, name }: { check: string; setting: string; name: string },
  description: ModelDescription,
): DoctorFinding {
  const replace = `Set ${setting} to a current model, and OPENAI_PRICE_* to its prices.`;
  if (!description.exists && description.listed) {
    const { listed } = description;
    const more = listed.length > MOST_LISTED ? ` and ${listed.length - MOST_LISTED} more` : '';
    const detail = `The provider does not list ${name}. It lists ${listed.slice(0, MOST_LISTED).join(', ') || 'none'}${more}.`;
    // A server with one model, such as llama.cpp, serves it under any name.
    return (listed.length === 1 ? warn : fail)(check, detail, `Set ${setting} to a listed model.`);
  }
  if (!description.exists) {
    return description.failure === 'retired'
      ? fail(check, `The provider has no model ${name}.`, replace)
      : judgeSilence(check, description.failure);
  }
  const { shutdownDate: date } = description;
  if (!date) return ok(check, `${name} has no shutdown date.`);
  const left = Date.parse(date) - Date.now();
  if (left <= 0) return fail(check, `${name} was shut down on ${date}.`, replace);
  const detail = `${name} shuts down on ${date}.`;
  return left < NOTICE_MS ? warn(check, detail, replace) : ok(check, detail);
}

function judgeSilence(check: string, failure: ModelCheckError): DoctorFinding {
  if (failure === 'bad_key') {
    return fail(check, 'The provider rejected the key.', 'Set OPENAI_API_KEY to a current key.');
  }
  if (failure === 'quota') {
    return fail(
      check,
      'The account is out of credit.',
      'Add credit to the account of OPENAI_API_KEY.',
    );
  }
  return fail(
    check,
    'The provider did not answer.',
    'Check the network, OPENAI_BASE_URL and any HTTPS_PROXY.',
  );
}
