import { expect, test } from '@jest/globals';
import { Party, useRig } from './party.fixture.ts';

const rig = useRig();

test("a private message costs one read of its sender's row", async () => {
  const party = await Party.started(rig());
  await rig().sql('create sequence sender_reads');
  await rig().sql('alter function golare_load_player rename to golare_uncounted');
  await rig().sql(`
    create function golare_load_player(args jsonb) returns jsonb language sql as $$
      select nextval('sender_reads');
      select golare_uncounted(args)
    $$`);

  await party.ask(party.ali, '/roll');
  await party.ask(party.ali, 'hallå?');

  expect(await rig().sql('select last_value::integer as reads from sender_reads')).toEqual([
    { reads: 2 },
  ]);
});
