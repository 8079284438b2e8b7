import { createModelClient, type ModelClient, type ModelClientOptions } from '@golare/voice';
import type { FaultRun } from '../fault-run.ts';
import type { SimulatedProcess } from '../simulated-process.ts';

const TIMEOUT_MS = 12_000;
const CALL_USD = 0.0001;
const TOKENS = { inputTokens: 500, cachedTokens: 0, outputTokens: 50 };
const FAILURES = ['outage', 'quota', 'retired', 'refusal', 'cut_off'] as const;
const NONSENSE = ['{"message": ', 'Lyssna.<br>Nu.', '', '<b>Ligan vinner'];
const PROSE = ['Det blåser kallt i porten.', 'Min mage har sagt sitt.', 'Något skaver i familjen.'];
const TONES = ['anklagande', 'defensiv', 'kaotisk', 'neutral'] as const;

/** A model that is slow, hangs, fails or talks nonsense. Its answers go through the real guards. */
export function faultyModel(
  run: FaultRun,
  process: SimulatedProcess,
  options: ModelClientOptions,
): ModelClient {
  const { dice, faults, recorder } = run;

  return {
    ...createModelClient(options),
    async write({ prompt, purpose, format, read }, { ledger, deadline = Infinity }) {
      const patience = Math.min(deadline - process.clock.now(), TIMEOUT_MS);
      if (patience <= 0) return { failure: 'deadline' };
      const booking = await ledger.reserve(CALL_USD);
      if (booking === null) return { failure: 'budget' };
      recorder.prompts.push(prompt.user);

      const fault = faults.strikes('model hangs', 'model fails', 'model talks nonsense');
      const latencyMs = Math.min(
        fault === 'model hangs' ? Infinity : dice.between(50, 900),
        patience,
      );
      await process.sleep(latencyMs);
      const cost = { ...TOKENS, usd: CALL_USD, latencyMs, outcome: fault ?? 'ok' };
      await ledger.settle(booking, { ...cost, purpose, model: options.model });
      if (latencyMs === patience) return { failure: 'timeout' };
      if (fault === 'model fails') return { failure: dice.pick(FAILURES) ?? 'outage' };

      const message = dice.pick(fault ? NONSENSE : PROSE) ?? '';
      const value = read(
        format && !fault ? JSON.stringify({ truth_level: 'truth', message }) : message,
      );
      return value === undefined ? { failure: 'malformed' } : { value };
    },
    async labelLines({ lines }) {
      recorder.prompts.push(...lines.map(({ text }) => text));
      await process.sleep(dice.between(50, 3000));
      const labelled = faults.strikes('model fails') ? [] : lines;
      return new Map(
        labelled.map(({ id }) => [id, { tone: dice.pick(TONES) ?? 'neutral', statements: [] }]),
      );
    },
  };
}
