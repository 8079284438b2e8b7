import { afterAll, expect, test } from '@jest/globals';
import { Shell } from './golare-process.fixture.ts';

const shell = new Shell();
afterAll(() => shell.close());

/** The longest time, in seconds, between two lines of the group's chat, which comes first. */
function longestPauseIn(transcript) {
  const [group] = transcript.split(/^.*Din roll: /m);
  const times = group.match(/^\d\d:\d\d:\d\d/gm).map((time) => Date.parse(`2027-01-15T${time}Z`));
  return Math.max(...times.slice(1).map((time, at) => time - times[at])) / 1000;
}

test('simulate prints a whole game: the group, then every DM', async () => {
  const { code, stdout } = await shell.run(['simulate', '--seed', '1', '--players', '4']);
  expect(code).toBe(0);
  expect(stdout.match(/(Ligan|Aina) vinner!/g)).toHaveLength(1);
  expect(stdout.match(/Din roll: /g)).toHaveLength(4);
  // The friends give Guzman something to gossip about.
  expect(stdout.match(/^\S+ +(?!Guzman)\w+ .*jag är Högra Hand/gim)).toHaveLength(2);
  expect(stdout).toMatch(/min spaning sa|spanade på/i);
  // They tap Klar, or the table would wait five minutes for each job.
  expect(stdout).toMatch(/Redo för nästa stöt.*\n +Klara \(0 av 4\)/);
  expect(longestPauseIn(stdout)).toBeLessThan(30);
}, 180_000);

test('simulate plays with the optional roles that it is given, if the table can take them', async () => {
  const withMullvad = (players) =>
    shell.run(['simulate', '--seed', '1', '--players', players, '--roles', 'mullvad']);
  expect(await withMullvad('4')).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('Those roles need 5 seats'),
  });
  expect((await withMullvad('5')).stdout.match(/Extraroll: \w+/g)).toEqual(['Extraroll: Mullvad']);
}, 180_000);
