import { LABELS } from '@golare/fake-telegram';
import { beforeAll, expect, test } from '@jest/globals';
import { Party, useRig } from './party.fixture.ts';

const COUNTED = expect.stringMatching(/räknad/);

const rig = useRig();

// The bot's database counts the updates that are stored to be handled later, and can refuse votes.
beforeAll(async () => {
  await rig().sql('create sequence waited start 2');
  await rig().sql('create table refusing (votes boolean)');
  await rig().sql(`
    create function watch_updates() returns trigger language plpgsql as $$
    begin
      if new.status = 'pending' then perform nextval('waited');
      elsif exists (select from refusing) then raise exception 'refused';
      end if;
      return new;
    end $$`);
  await rig().sql(
    'create trigger watch before insert on updates for each row execute function watch_updates()',
  );
});

/** Taps Ja, and tells whether the tap was stored before it was handled. */
async function voteJa(party, ballot) {
  await rig().sql("select setval('waited', 1)");
  const { text, alert } = await party.tap(party.ali, ballot, LABELS.yes);
  const [{ waited }] = await rig().sql('select last_value > 1 as waited from waited');
  return { text, alert, waited };
}

test('a vote is stored by its own commit, and one that is refused is explained', async () => {
  const party = await Party.started(rig());
  const ballot = await party.reachBallot();
  await rig().settle();

  expect(await voteJa(party, ballot)).toMatchObject({ text: COUNTED, waited: false });
  expect(await voteJa(party, ballot)).toMatchObject({ alert: true, waited: true });
  expect(await party.votes()).toEqual(['ja']);
  expect(party.refusals).toEqual([]);
});

test('a vote whose commit cannot store it is stored first, and counts once', async () => {
  const party = await Party.started(rig());
  const ballot = await party.reachBallot();
  await rig().settle();
  await rig().sql('insert into refusing values (true)');

  expect(await voteJa(party, ballot)).toMatchObject({ text: COUNTED, waited: true });
  expect(await party.votes()).toEqual(['ja']);
  await rig().sql('delete from refusing');
});
