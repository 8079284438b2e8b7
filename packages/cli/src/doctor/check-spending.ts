import { DEFAULT_MODEL, type ModelSettings, type Settings } from '@golare/runtime';
import { type DoctorFinding, ok, warn } from './finding.ts';

/** Checks that the bill has a bound, and that it is counted at the right prices. */
export function checkSpending(settings: Settings): DoctorFinding[] {
  return settings.model ? [judgeLimits(settings), judgePrices(settings.model, settings)] : [];
}

function judgeLimits({ allowedChats, dailyBudgetUsd }: Settings): DoctorFinding {
  if (allowedChats === null && dailyBudgetUsd === null) {
    return warn(
      'spending',
      'Any group that finds the bot can spend on OPENAI_API_KEY, with no cap.',
      'Set ALLOWED_CHATS, DAILY_BUDGET_USD or both.',
    );
  }
  const who = allowedChats
    ? `Groups that may play: ${allowedChats.length}.`
    : 'Any group may play.';
  const cap = dailyBudgetUsd === null ? 'no daily cap' : `a cap of $${dailyBudgetUsd} a day`;
  return ok('spending', `${who} There is ${cap}.`);
}

function judgePrices(
  { model, toneModel, prices }: ModelSettings,
  { given }: Settings,
): DoctorFinding {
  const others = [...new Set([model, toneModel ?? model])].filter((name) => name !== DEFAULT_MODEL);
  const unset = (['OPENAI_PRICE_INPUT', 'OPENAI_PRICE_OUTPUT'] as const).filter(
    (name) => !given.has(name),
  );
  if (others.length === 0 || unset.length === 0) {
    return ok('prices', `$${prices.input} a million tokens in, and $${prices.output} out.`);
  }
  return warn(
    'prices',
    `Calls to ${others.join(' and ')} are counted at the default prices, which are those of ${DEFAULT_MODEL}, so the budgets are off.`,
    `Set ${unset.join(', ')} and OPENAI_PRICE_CACHED_INPUT to its prices, or to 0 if it is free.`,
  );
}
