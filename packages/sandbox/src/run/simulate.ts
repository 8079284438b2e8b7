import { workerService } from '@golare/analysis-worker';
import { gatewayService } from '@golare/bot-gateway';
import {
  type Language,
  NEWEST_RULES,
  type OptionalRole,
  seatsNeededFor,
  seededRandom,
} from '@golare/game';
import { embeddedInfrastructure, Host } from '@golare/host';
import { createJumpingClock, type Logger, Teardown, UserError } from '@golare/runtime';
import { openScratch } from '@golare/store';
import { driveSandbox } from './sandbox-driver.ts';

export interface Simulation {
  readonly players: number;
  readonly seed: string;
  readonly lang: Language;
  readonly roles?: readonly OptionalRole[];
  readonly color: boolean;
  readonly log: Logger;
}

const TIME_ZONE = 'Europe/Stockholm';
/** Fixed, so that a seed gives the same transcript on any day. */
const FRIDAY_EVENING = Date.parse('2027-01-15T19:00:00+01:00');
const ROUND_SECONDS = 1200;
/** A simulation never spends money, whatever the settings hold. */
const OFFLINE = { model: null, gameBudgetUsd: 0, workerConcurrency: 1 };

/** Plays a whole game through both services, and gives its transcript. */
export async function simulate(simulation: Simulation): Promise<string> {
  const { players, seed, lang, color, log } = simulation;
  const optionalRoles = [...new Set(simulation.roles)];
  const needed = seatsNeededFor(NEWEST_RULES, optionalRoles);
  if (needed !== null && players < needed) {
    throw new UserError(
      `Those roles need ${needed} seats. Give --players ${needed}, or fewer roles.`,
    );
  }
  const teardown = new Teardown();
  try {
    const infrastructure = await embeddedInfrastructure(await openScratch(), log);
    teardown.add(infrastructure.close);
    const clock = createJumpingClock({ start: FRIDAY_EVENING, frozen: true });
    const host = new Host({ infrastructure, clock, log });

    const { sandbox, telegram, skipAhead } = await driveSandbox({
      store: host.store,
      clock,
      seats: players,
      language: lang,
      optionalRoles,
      withVisitor: false,
      random: seededRandom(`friends/${seed}`),
    });
    teardown.add(sandbox.close);
    teardown.add(() => host.stop());
    host.start(workerService(OFFLINE, { gatherMs: 0 }));
    const gateway = await gatewayService(
      { telegram, quickRoundSeconds: ROUND_SECONDS },
      { random: seededRandom(`game/${seed}`) },
    );
    await host.start(gateway).started;

    while (await skipAhead());
    return sandbox.transcript({ timeZone: TIME_ZONE, color });
  } finally {
    await teardown.run();
  }
}
