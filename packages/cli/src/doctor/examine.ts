import {
  type Environment,
  loadSettings,
  namesInUse,
  type Settings,
  UserError,
} from '@golare/runtime';
import { checkInfrastructure } from './check-infrastructure.ts';
import { checkModels } from './check-model.ts';
import { checkNames } from './check-names.ts';
import type { SendingOptions } from './check-sending.ts';
import { checkSpending } from './check-spending.ts';
import { checkTelegram } from './check-telegram.ts';
import { type DoctorFinding, fail, ok } from './finding.ts';

function tryLoading(...args: Parameters<typeof loadSettings>): Settings | UserError {
  try {
    return loadSettings(...args);
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}

/** Checks all that the settings name, and calls nothing that they do not. */
export async function examine(
  environment?: Environment,
  sending?: SendingOptions,
): Promise<DoctorFinding[]> {
  const forServices = tryLoading('start', environment);
  const verdict =
    forServices instanceof UserError
      ? fail('settings', 'The services would refuse to start.', forServices.message)
      : ok('settings', 'They are well-formed and fit together.');
  const misnamed = checkNames(namesInUse(environment));
  // Settings that cannot start a service may still name servers to check.
  const settings = tryLoading('tool', environment);
  if (settings instanceof UserError) return [verdict, ...misnamed];
  const findings = await Promise.all([
    checkTelegram(settings.telegram),
    checkInfrastructure(settings),
    checkModels(settings.model),
  ]);
  const sent = sending
    ? await (await import('./check-sending.ts')).checkSending(settings.telegram, sending)
    : [];
  return [verdict, ...misnamed, ...findings.flat(), ...checkSpending(settings), ...sent];
}
