import { UNSTORABLE_WORD } from '../database.ts';
import { breakOf, type GameEvidence, type RunEvidence } from './evidence.ts';

export async function* onlyBrokenGamesAreSetAside(evidence: GameEvidence): AsyncIterable<string> {
  const { game, sql } = evidence;
  const [stored] = await sql<{ isSetAside: boolean }>(
    `select exists (select from simulated.games_set_aside where id = '${game.id}') as "isSetAside"`,
  );
  if (stored?.isSetAside && !breakOf(evidence))
    yield `Game ${game.id} was sound, and was set aside`;
}

function parkedUpdates({ sql }: RunEvidence): Promise<{ id: number }[]> {
  return sql(`select update_id as id from updates where status = 'parked'`);
}

export async function* onlyUnstorableLinesAreParked(evidence: RunEvidence): AsyncIterable<string> {
  for (const { id } of await parkedUpdates(evidence)) {
    if (!evidence.recorder.confirmed.get(id)?.text?.includes(UNSTORABLE_WORD)) {
      yield `Update ${id} was sound, and was parked`;
    }
  }
}

export async function* groupsAreTold(evidence: GameEvidence): AsyncIterable<string> {
  const { recorder, playing, game } = evidence;
  if (game.setAsideAt !== null && !playing.wasTold('game')) {
    yield 'The game was set aside, and its group was not told';
  }
  if (game.wasDiscarded && !playing.wasTold('discarded')) {
    yield 'The game was ended unread, and its group was not told';
  }
  const parked = await parkedUpdates(evidence);
  const isOwn = ({ id }: { id: number }): boolean =>
    playing.players.some(({ person }) =>
      recorder.confirmed.get(id)?.text?.includes(`xq${person.id}z`),
    );
  if (parked.some(isOwn) && !game.wasDiscarded && !playing.wasTold('update')) {
    yield 'A line was set aside, and its group was not told';
  }
}
