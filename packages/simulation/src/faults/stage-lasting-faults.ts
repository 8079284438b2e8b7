import type { SimulatedDatabase } from './database.ts';
import type { FaultRun } from './fault-run.ts';
import type { Fleet } from './fleet.ts';
import type { LastingFault, LastingFaultKind } from './lasting-faults.ts';
import type { PlayingGroup } from './playing-group.ts';

export interface LastingFaultParts {
  readonly fleet: Fleet;
  readonly hitGroup: PlayingGroup;
  readonly sql: SimulatedDatabase['sql'];
}

/** Begins a lasting fault, and gives the way to end it. */
type Begin = (run: FaultRun, parts: LastingFaultParts, forMs: number) => Promise<() => unknown>;

const LONGEST_DOWNTIME_SKIP_MS = 12 * 3_600_000;

/** Spoils the stored state, and restarts the gateways, whose caches would hide that. */
async function breakGame({ fleet, hitGroup, sql }: LastingFaultParts): Promise<() => unknown> {
  const rename = (from: string, to: string): Promise<unknown> =>
    sql(`update games set state = state - '${from}' || jsonb_build_object('${to}', state->'${from}')
      where id = '${hitGroup.game?.id}' and status <> 'ended' and state ? '${from}'`);
  await rename('seats', 'chairs');
  fleet.killGateways(0);
  return () => rename('chairs', 'seats');
}

const BEGINNINGS: Record<LastingFaultKind, Begin> = {
  async 'group mutes the bot'(_, { hitGroup: { group } }) {
    group.muteBot();
    return () => group.promoteBot();
  },
  // The bot is told of neither the lock nor its end.
  async 'group locked'(_, { hitGroup: { group } }) {
    group.demoteBot();
    group.setLocked(true);
    return () => group.setLocked(false);
  },
  async 'topics closed'({ dice }, { hitGroup: { group, topic } }) {
    group.closeTopic(topic);
    group.closeTopic();
    return () => group.reopenTopic(dice.pick([topic, undefined]));
  },
  'game unreadable, then mended': (_, parts) => breakGame(parts),
  async 'game unreadable, then ended'(_, parts) {
    await breakGame(parts);
    parts.hitGroup.startOverOnceTold();
    return () => undefined;
  },
  async 'gateways down'({ setup, schedule, calendar, dice }, { fleet, hitGroup }, forMs) {
    fleet.killGateways(forMs);
    if (setup.pace === 'klassisk') {
      schedule.after(forMs / 2, () => calendar.skip(dice.between(0, LONGEST_DOWNTIME_SKIP_MS)));
    }
    return hitGroup.keepAskingForStatus();
  },
  async 'webhook endpoint dead'(_, { fleet }, forMs) {
    fleet.cutEndpoint(forMs);
    return () => undefined;
  },
};

/** Begins each of the run's lasting faults when its time comes, unless the game is over by then. */
export function stageLastingFaults(run: FaultRun, parts: LastingFaultParts): void {
  const { setup, schedule, calendar, faults, recorder } = run;
  const waiting = new Set(setup.lastingFaults);

  async function begin({ kind, forMs }: LastingFault): Promise<void> {
    const period = { kind, chatId: parts.hitGroup.group.id, from: calendar.now(), to: Infinity };
    recorder.faultPeriods.push(period);
    faults.count(kind);
    const end = await BEGINNINGS[kind](run, parts, forMs);
    schedule.after(forMs, () => {
      period.to = calendar.now();
      return end();
    });
  }

  schedule.every(
    () => 1000,
    async () => {
      const { game } = parts.hitGroup;
      for (const fault of waiting) {
        if (!game || game.isOver || game.commands.length < fault.afterCommands) continue;
        waiting.delete(fault);
        await begin(fault);
      }
    },
  );
}
