import { bestOf, drawOne, has, type SeatSet, seatsIn, setOf, sizeOf } from '@golare/game';
import { accusingOdds, type OpenReport, oddsOf } from './lies.ts';
import type { TalkingPlayer, TalkingTable } from './talking-table.ts';
import { alliesIn, type PossibleWorld } from './worlds.ts';

/** A job as the table knows it after the reveal. */
interface Job {
  readonly team: SeatSet;
  readonly sabotage: number;
  readonly golaCount: number;
  readonly clues: readonly OpenReport[];
}

/** Plays a job to its reveal. Everybody watches, and reports their clue if the job has failed. */
export function playJob(table: TalkingTable, team: readonly number[]): void {
  const { score, tactics, players } = table;
  const sabotage = tactics.golare.sabotage[score.ligan]?.[score.aina] ?? 1;
  const saboteurs = chooseSaboteurs(table, setOf(team), sabotage);
  for (const seat of team) {
    table.move(seat, { type: 'action', choice: has(saboteurs, seat) ? 'gola' : 'sakra' });
  }
  spreadWatchers(table, team);

  const found = table.waitOutStep().filter((event) => event.type === 'clue_found');
  const reveal = table.waitOutStep().find((event) => event.type === 'round_revealed');
  const golaCount = reveal?.golaCount ?? 0;
  const clues = (golaCount === 0 ? [] : found).map(({ seat, target, clue }): OpenReport => {
    const { isGolare, allies } = players[seat] as TalkingPlayer;
    const accuses = isGolare
      ? table.random() < accusingOdds(tactics.golare.clue, allies, target)
      : clue === 'gola';
    return { seat, target, accuses };
  });
  const job = { team: setOf(team), sabotage, golaCount, clues };
  table.beliefs.weigh((world) => jobLikelihood(table, job, world));
}

/** Partners on one job agree on one Gola at most. A Mullvad decides alone. */
function chooseSaboteurs({ players, random }: TalkingTable, team: SeatSet, odds: number): SeatSet {
  let saboteurs = 0;
  for (const { seat, allies } of players) {
    const present = seatsIn(allies & team);
    if (present[0] === seat && random() < odds) saboteurs |= 1 << drawOne(present, random);
  }
  return saboteurs;
}

/** The watchers share out the team, and more of them take a member who is in doubt. */
function spreadWatchers(table: TalkingTable, team: readonly number[]): void {
  const { beliefs, players, random } = table;
  const watchers = players.map(() => 0);
  const need = (member: number): number => {
    const suspicion = beliefs.suspicionOf(member);
    return (suspicion * (1 - suspicion)) / (1 + (watchers[member] ?? 0));
  };
  for (const { seat } of players) {
    const others = team.filter((member) => member !== seat);
    const target = bestOf(others, need, random);
    watchers[target] = (watchers[target] ?? 0) + 1;
    table.move(seat, { type: 'watch', target });
  }
}

/** Sums over who may have sabotaged in this world: one of the partners, a Mullvad, or both. */
function jobLikelihood(table: TalkingTable, job: Job, world: PossibleWorld): number {
  const partners = world.partners & job.team;
  const mullvad = world.golare & ~world.partners & job.team;
  let sum = 0;
  for (let fromMullvad = 0; fromMullvad <= sizeOf(mullvad); fromMullvad++) {
    const fromPartners = job.golaCount - fromMullvad;
    const known = fromMullvad === 1 ? mullvad : 0;
    const odds = mullvad === 0 ? 1 : oddsOf(fromMullvad === 1, job.sabotage);
    if (fromPartners === 0) {
      sum += odds * (partners === 0 ? 1 : 1 - job.sabotage) * cluesOdds(table, job, world, known);
    } else if (fromPartners === 1) {
      for (let rest = partners; rest !== 0; rest &= rest - 1) {
        const clues = cluesOdds(table, job, world, known | (rest & -rest));
        sum += (odds * job.sabotage * clues) / sizeOf(partners);
      }
    }
  }
  return sum;
}

function cluesOdds(
  table: TalkingTable,
  job: Job,
  world: PossibleWorld,
  saboteurs: SeatSet,
): number {
  let odds = 1;
  for (const { seat, target, accuses } of job.clues) {
    odds *= has(world.golare, seat)
      ? oddsOf(accuses, accusingOdds(table.tactics.golare.clue, alliesIn(world, seat), target))
      : oddsOf(has(saboteurs, target) === accuses, table.size.clueAccuracy);
  }
  return odds;
}
