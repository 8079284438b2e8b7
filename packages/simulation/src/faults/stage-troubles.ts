import type { SimulatedDatabase } from './database.ts';
import type { FaultRun } from './fault-run.ts';
import type { Fleet } from './fleet.ts';
import type { PlayingGroup } from './playing-group.ts';
import type { Trouble, TroubleKind } from './troubles.ts';

export interface TroubleParts {
  readonly fleet: Fleet;
  readonly victim: PlayingGroup;
  readonly sql: SimulatedDatabase['sql'];
}

/** Begins a trouble, and gives the way to end it. */
type Begin = (run: FaultRun, parts: TroubleParts, forMs: number) => Promise<() => unknown>;

const LONGEST_DOWNTIME_SKIP_MS = 12 * 3_600_000;

/** Spoils the stored state, and restarts the gateways, whose caches would hide that. */
async function breakGame({ fleet, victim, sql }: TroubleParts): Promise<() => unknown> {
  const rename = (from: string, to: string): Promise<unknown> =>
    sql(`update games set state = state - '${from}' || jsonb_build_object('${to}', state->'${from}')
      where id = '${victim.game?.id}' and status <> 'ended' and state ? '${from}'`);
  await rename('seats', 'chairs');
  fleet.killGateways(0);
  return () => rename('chairs', 'seats');
}

const BEGINNINGS: Record<TroubleKind, Begin> = {
  async 'group mutes the bot'(_, { victim: { group } }) {
    group.muteBot();
    return () => group.promoteBot();
  },
  // The bot is told of neither the lock nor its end.
  async 'group locked'(_, { victim: { group } }) {
    group.demoteBot();
    group.setLocked(true);
    return () => group.setLocked(false);
  },
  async 'topics closed'({ dice }, { victim: { group, topic } }) {
    group.closeTopic(topic);
    group.closeTopic();
    return () => group.reopenTopic(dice.pick([topic, undefined]));
  },
  'game unreadable, then mended': (_, parts) => breakGame(parts),
  async 'game unreadable, then ended'(_, parts) {
    await breakGame(parts);
    parts.victim.startOverOnceTold();
    return () => undefined;
  },
  async 'gateways down'({ setup, schedule, calendar, dice }, { fleet, victim }, forMs) {
    fleet.killGateways(forMs);
    if (setup.pace === 'klassisk') {
      schedule.after(forMs / 2, () => calendar.skip(dice.between(0, LONGEST_DOWNTIME_SKIP_MS)));
    }
    return victim.keepAskingForStatus();
  },
  async 'webhook endpoint dead'(_, { fleet }, forMs) {
    fleet.cutEndpoint(forMs);
    return () => undefined;
  },
};

/** Begins each of the run's troubles when its time comes, unless the game is over by then. */
export function stageTroubles(run: FaultRun, parts: TroubleParts): void {
  const { setup, schedule, calendar, faults, recorder } = run;
  const waiting = new Set(setup.troubles);

  async function begin({ kind, forMs }: Trouble): Promise<void> {
    const spell = { kind, chatId: parts.victim.group.id, from: calendar.now(), to: Infinity };
    recorder.spells.push(spell);
    faults.count(kind);
    const end = await BEGINNINGS[kind](run, parts, forMs);
    schedule.after(forMs, () => {
      spell.to = calendar.now();
      return end();
    });
  }

  schedule.every(
    () => 1000,
    async () => {
      const { game } = parts.victim;
      for (const trouble of waiting) {
        if (!game || game.isOver || game.commands.length < trouble.afterCommands) continue;
        waiting.delete(trouble);
        await begin(trouble);
      }
    },
  );
}
