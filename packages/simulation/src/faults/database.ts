import { type ScratchDatabase, scratchInMemory, scratchOnServer } from './scratch-database.ts';

/** One database for many games, whose `now()` is the simulation's time. */
export interface SimulatedDatabase extends ScratchDatabase {
  call(name: string, args: object, now: number): Promise<unknown>;
  empty(): Promise<void>;
}

/** The database refuses a chat line that holds this word. */
export const UNSTORABLE_WORD = 'giftig';

// Chat lines are purged and games are put back in play, so triggers keep what became of each.
const PREPARE = `
  create schema simulated;
  set search_path = public, simulated, pg_catalog;
  create function simulated.now() returns timestamptz language sql stable as $$
    select to_timestamp(current_setting('simulated.now')::numeric / 1000)
  $$;
  do $$ declare c record; begin
    for c in select table_name, column_name from information_schema.columns
      where table_schema = 'public' and column_default like '%now()'
    loop
      execute format('alter table %I alter %I set default simulated.now()', c.table_name, c.column_name);
    end loop;
    -- A vacuum comes by real time, and would change the order of rows from run to run.
    for c in select tablename from pg_tables where schemaname = 'public' loop
      execute format('alter table %I set (autovacuum_enabled = false)', c.tablename);
    end loop;
  end $$;

  create table simulated.deleted_lines (
    id bigint, game_id text, user_id bigint, text text, counted boolean);
  create function simulated.keep_line() returns trigger language plpgsql as $$ begin
    insert into simulated.deleted_lines
    values (old.id, old.game_id, old.user_id, old.text, old.reading is not null);
    return null;
  end $$;
  create trigger keep_line after delete on player_messages
    for each row execute function simulated.keep_line();
  alter table player_messages add check (text not like '%${UNSTORABLE_WORD}%');

  create table simulated.games_set_aside (id text);
  create function simulated.keep_game() returns trigger language plpgsql as $$ begin
    insert into simulated.games_set_aside values (new.id);
    return null;
  end $$;
  create trigger keep_game after update of set_aside_at on games
    for each row when (new.set_aside_at is not null) execute function simulated.keep_game()`;

const EMPTY = `
  do $$ begin
    execute (
      select 'truncate ' || string_agg(format('%I.%I', schemaname, tablename), ', ') || ' restart identity'
      from pg_tables where schemaname in ('public', 'simulated'));
  end $$;
  alter sequence outbound_position restart;
  insert into gateway_lease (epoch, expires_at) values (0, 'epoch')`;

export async function openSimulatedDatabase(serverUrl?: string): Promise<SimulatedDatabase> {
  const { sql, close } = await (serverUrl ? scratchOnServer(serverUrl) : scratchInMemory());
  await sql(PREPARE);
  return {
    sql,
    // As one script, since a statement with parameters costs several round trips.
    async call(name, args, now) {
      const literal = JSON.stringify(args).replaceAll("'", "''");
      const [row] = await sql<{ answer: unknown }>(
        `set simulated.now = ${now}; select ${name}('${literal}') as answer`,
      );
      return row?.answer;
    },
    empty: async () => void (await sql(EMPTY)),
    close,
  };
}
