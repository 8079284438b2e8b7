import { LABELS } from '@golare/fake-telegram';
import type { Party } from './party.fixture.ts';
import type { Rig } from './rig.fixture.ts';

/** All that a game must not lose while it waits: its place, its results and who sits in it. */
export async function standingOf(party: Party): Promise<object> {
  const { phase, attempt, capo, rounds, seats } = (await party.game()).state;
  const results = rounds.map(({ attempts, outcome }) => ({ attempts, outcome }));
  return { step: phase.step, attempt, capo, results, seats };
}

/** Why the party's game is held, as an operator's query would find it. */
export async function heldFor({ sql }: Rig, { group }: Party): Promise<string | null> {
  const query = "select held_for from games where chat_id = $1 and status <> 'ended'";
  const [game] = await sql<{ held_for: string | null }>(query, [group.id]);
  return game?.held_for ?? null;
}

/** Plays to a ballot that nobody has voted on and that closes in ten seconds. Gives its deadline. */
export async function nearDeadline(rig: Rig, party: Party): Promise<number> {
  await party.reachBallot();
  const { phase } = (await party.game()).state;
  if (phase.step !== 'vote') throw new Error('No ballot is open');
  rig.clock.jumpTo(phase.deadline - 10_000);
  await rig.settle();
  return phase.deadline;
}

/** All but one vote yes and wait for no answer, so that only the deadline can close the ballot. */
export function voteUnheard({ people, ballot }: Party): void {
  for (const person of people.slice(1)) void person.press(ballot, LABELS.yes);
}

/** Lets time pass until the first ballot has closed, and gives its votes. */
export async function firstVotes(rig: Rig, party: Party): Promise<unknown> {
  const closed = async () => (await party.game()).state.rounds[0]?.attempts[0];
  await rig.advanceUntil(closed);
  return (await closed())?.votes;
}
