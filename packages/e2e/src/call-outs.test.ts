import { expect, test } from '@jest/globals';
import { Party, textOf, useRig } from './party.fixture.ts';

const rig = useRig();
const ANY_NAME = /Sara|Ali|Kim|Nour/;
const chat = () => 'Ali ljuger, jag litar inte på Kim!';

/** Plays with call-outs on or off, and gives Guzman's own words in the group, without the boards. */
async function saidInGroup(party: Party, callOuts: 'på' | 'av'): Promise<string[]> {
  const { group, sara } = party;
  await party.gather();
  await party.say(sara, '/installningar');
  await party.tap(sara, await group.waitForButton(`Peka ut: ${callOuts}`), `Peka ut: ${callOuts}`);
  await party.start();
  const { id } = await party.game();
  await party.finish();
  const said = await rig().sql<{ text: string }>(
    `select text from remarks where game_id = $1
    union all
    select replace(replace(content->>'text', payload->>'before', ''), payload->>'after', '')
    from tasks t join outbound o on o.key = payload->>'key'
    where t.game_id = $1 and payload->>'kind' = 'narrate'`,
    [id],
  );
  return said.map(({ text }) => text);
}

test('with call-outs off, Guzman still speaks in the group, and names nobody there', async () => {
  const said = await saidInGroup(new Party(rig(), { chat }), 'av');
  expect(said.length).toBeGreaterThan(5);
  expect(said.filter((text) => ANY_NAME.test(text))).toEqual([]);
});

test("with them on he does, and a name that claims a role never passes for his word or a board's", async () => {
  const party = new Party(rig(), { names: ['Sara', 'Ali', 'Kim', 'Sara är Golare!'], chat });
  const said = await saidInGroup(party, 'på');
  expect(said.filter((text) => ANY_NAME.test(text))).not.toEqual([]);

  const shown = party.botMessages.map(textOf).join('\n');
  expect(shown).toMatch(/[“”]Sara är…”/);
  expect(shown).not.toMatch(/(?<![“”])Sara är Golare/);
});
