import { afterAll, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { openSimulatedDatabase, type SimulatedDatabase } from './database.ts';
import { playFaultGame } from './play-game.ts';
import { describeFailure } from './run-faults.ts';
import { RAISED_SPEED } from './setup.ts';

jest.setTimeout(300_000);
let database: SimulatedDatabase;
beforeAll(async () => {
  database = await openSimulatedDatabase();
});
afterAll(() => database.close());

test('a game under faults keeps every invariant, and its seed repeats it exactly', async () => {
  const report = await playFaultGame(database, 3);
  expect(report.violations).toEqual([]);
  expect(Object.keys(report.faults).length).toBeGreaterThan(5);
  expect(report.commands).toBeGreaterThan(40);
  expect(await playFaultGame(database, 3)).toEqual(report);
});

test('so does one in which many database calls have an unknown outcome', async () => {
  const odds = { 'database answer lost': 0.03, 'database call lands late': 0.02 };
  expect((await playFaultGame(database, 3, { odds })).violations).toEqual([]);
});

/** A small, quick run that meets these lasting faults and no other fault. */
function withLastingFaults(kinds, setup = {}) {
  const lastingFaults = kinds.map((kind, index) => ({
    kind,
    afterCommands: 12 + 15 * index,
    forMs: 60_000,
  }));
  const servers = { gateways: 1, workers: 1, hasModel: false, hasWebhook: false };
  return {
    ...RAISED_SPEED,
    ...servers,
    pace: 'snabb',
    groupSizes: [3],
    odds: {},
    lastingFaults,
    ...setup,
  };
}

describe('games that are cut off are held, and keep every invariant', () => {
  test('a klassisk game in a group that mutes the bot, and then outlasts downtime', async () => {
    const setup = withLastingFaults(['group mutes the bot', 'gateways down'], { pace: 'klassisk' });
    const { violations, holds, faults } = await playFaultGame(database, 1, setup);
    expect([violations, holds, faults['gateways down']]).toEqual([[], { muted: 1 }, 1]);
  });

  test('a game in a forum whose topics close, which then breaks beside another', async () => {
    const setup = withLastingFaults(['topics closed', 'game unreadable, then ended'], {
      groupSizes: [3, 3],
    });
    const { violations, holds, transcript } = await playFaultGame(database, 1, setup);
    expect([violations, holds]).toEqual([[], { topic_closed: 1 }]);
    expect(transcript.match(/gått sönder/g)).toHaveLength(1);
  });

  test('a game whose webhook is removed again and again, and whose endpoint dies', async () => {
    const odds = { 'webhook removed': 0.1 };
    const setup = withLastingFaults(['webhook endpoint dead'], { hasWebhook: true, odds });
    const { violations, holds, faults } = await playFaultGame(database, 1, setup);
    expect([violations, Object.keys(holds)]).toEqual([[], ['unheard']]);
    expect(faults['webhook removed']).toBeGreaterThan(2);
  });
});

// Each test forces the mishap that shows its fault, so none depends on what the seed draws.
describe('a planted fault is caught', () => {
  const seed = 5;

  /** Loses the first answer for each key that `keyOf` gives to a call of this SQL function. */
  function loseFirstAnswers(wanted, keyOf, landsAfterMs) {
    const lost = new Set();
    return (name, args) => {
      if (name !== wanted || lost.has(keyOf(args))) return undefined;
      lost.add(keyOf(args));
      return landsAfterMs;
    };
  }

  /** Plays with some of the text of SQL functions replaced, and gives what is printed. */
  async function playWith(changes, { invariant, ...given }) {
    const originals = [];
    try {
      for (const [name, sound, faulty] of changes) {
        const [{ source }] = await database.sql(
          `select pg_get_functiondef('${name}'::regproc) as source`,
        );
        expect(source).toContain(sound);
        originals.push(source);
        await database.sql(source.replace(sound, faulty));
      }
      const { violations } = await playFaultGame(database, seed, {
        ...withLastingFaults([]),
        ...given,
      });
      const found = violations.filter((violation) => violation.invariant === invariant);
      if (found.length === 0) return 'The game did not break the invariant';
      return describeFailure({ seed, violations: found });
    } finally {
      for (const source of originals) await database.sql(source);
    }
  }

  test('in invariant 1: the sweep forgets the tasks whose job was lost', async () => {
    const change = ['golare_sweep_tasks', "in ('pending', 'running')", "= 'running'"];
    const printed = await playWith([change], { odds: { 'job dropped': 1 }, invariant: 1 });
    expect(printed).toMatch(/golare faults --games 1 --seed \d/);
    expect(printed).toMatch(/Invariant 1: Task \S+ is pending/);
  });

  test('in invariant 2: a command leaves no receipt', async () => {
    const receipt = "insert into receipts (command_id) values (args->>'commandId');";
    // Every command is sent again, and a tap on a picker is as valid the second time.
    const lostAnswers = loseFirstAnswers('golare_commit_command', (args) => args.commandId, 1);
    const printed = await playWith([['golare_commit_command', receipt, '']], {
      lostAnswers,
      invariant: 2,
    });
    expect(printed).toMatch(/Invariant 2: Command update-\S+ was applied twice/);
  });

  test('in invariant 8: a task that runs twice has its effect twice', async () => {
    const changes = [
      ['golare_claim_task', " and retry_at <= (args->>'now')::bigint", ''],
      ['golare_complete_task', " and status <> 'done'", ''],
    ];
    // Every task's first result lands after the task has been run again.
    const lostAnswers = loseFirstAnswers('golare_complete_task', (args) => args.id, 20_000);
    const odds = { 'job doubled': 1 };
    const printed = await playWith(changes, { odds, lostAnswers, invariant: 8 });
    expect(printed).toMatch(/Invariant 8: .*(lines were counted as|had its effect twice)/);
  });

  test('in invariant 12: a message that a group refuses counts as delivered', async () => {
    const change = ['golare_finish_outbound', 'if game.id is null or', 'if true or'];
    const printed = await playWith([change], {
      ...withLastingFaults(['group locked']),
      invariant: 12,
    });
    expect(printed).toMatch(/Invariant 12: \S+ closed before its players had had time to see/);
  });

  test('in invariant 13: a game that cannot be read takes the others with it', async () => {
    const change = ['golare_set_game_aside', "where id = args->>'id' and", 'where'];
    const setup = withLastingFaults(['game unreadable, then mended'], { groupSizes: [3, 3] });
    const printed = await playWith([change], { ...setup, invariant: 13 });
    expect(printed).toMatch(/Invariant 13: Game \S+ was sound, and was set aside/);
  });
});
