import { afterAll, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { openSimulatedDatabase, type SimulatedDatabase } from './database.ts';
import { playGame } from './play-game.ts';
import { describeFailure } from './run-faults.ts';

/** The first nearly always shows a planted fault, but any change to the code changes its game. */
const SEEDS = [5, 6, 7, 8];

jest.setTimeout(300_000);
let database: SimulatedDatabase;
beforeAll(async () => {
  database = await openSimulatedDatabase();
});
afterAll(() => database.close());

test('a game under faults keeps every invariant, and its seed repeats it exactly', async () => {
  const report = await playGame(database, 3);
  expect(report.violations).toEqual([]);
  expect(Object.keys(report.faults).length).toBeGreaterThan(5);
  expect(report.commands).toBeGreaterThan(40);
  expect(await playGame(database, 3)).toEqual(report);
});

test('so does one in which many database calls have an unknown outcome', async () => {
  const odds = { 'database answer lost': 0.03, 'database call lands late': 0.02 };
  expect((await playGame(database, 3, odds)).violations).toEqual([]);
});

describe('a planted fault is caught', () => {
  /** Plays with some of the text of SQL functions replaced, and gives what is printed. */
  async function playWith(changes, { odds, invariant }) {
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
      for (const seed of SEEDS) {
        const { violations } = await playGame(database, seed, odds);
        const found = violations.filter((violation) => violation.invariant === invariant);
        if (found.length > 0) return describeFailure({ seed, violations: found });
      }
      return 'No game broke the invariant';
    } finally {
      for (const source of originals) await database.sql(source);
    }
  }

  test('in invariant 1: the sweep forgets the tasks whose job was lost', async () => {
    const change = ['golare_sweep_tasks', "in ('pending', 'running')", "= 'running'"];
    const printed = await playWith([change], { odds: { 'job dropped': 0.5 }, invariant: 1 });
    expect(printed).toMatch(/golare faults --games 1 --seed \d/);
    expect(printed).toMatch(/Invariant 1: Task \S+ is pending/);
  });

  test('in invariant 2: a command leaves no receipt', async () => {
    const receipt = "insert into receipts (command_id) values (args->>'commandId');";
    const odds = { 'database answer lost': 0.3 };
    const printed = await playWith([['golare_commit_command', receipt, '']], {
      odds,
      invariant: 2,
    });
    expect(printed).toMatch(/Invariant 2: Command update-\S+ was applied twice/);
  });

  test('in invariant 8: a task that runs twice has its effect twice', async () => {
    const changes = [
      ['golare_claim_task', " and retry_at <= (args->>'now')::bigint", ''],
      ['golare_complete_task', " and status <> 'done'", ''],
    ];
    const printed = await playWith(changes, { odds: { 'job doubled': 0.5 }, invariant: 8 });
    expect(printed).toMatch(/Invariant 8: .*(lines were counted as|had its effect twice)/);
  });
});
