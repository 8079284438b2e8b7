-- What each task read and did, so that it can be replayed and explained. It holds no chat text.

-- The stack trace of the last failure. It stays when a later attempt succeeds.
alter table tasks add stack text;

-- A task's last run. A count has a row for each game in its batch.
create table task_runs (
  task_id bigint not null references tasks on delete cascade,
  game_id text not null references games on delete cascade,
  run jsonb not null,
  -- The tips that it saw. They go when the game ends, as all tips do.
  tips jsonb,
  -- A run that reads chat is of no use without it, and goes when the game ends.
  reads_chat boolean not null,
  primary key (task_id, game_id)
);
create index task_runs_by_game on task_runs (game_id);

-- Replaces a task's runs. It leaves out what an erasure or the game's end has overtaken, so the
-- caller must hold the locks of `golare_lock_games`.
create function golare_save_runs(task bigint, runs jsonb) returns void language plpgsql as $$
begin
  delete from task_runs where task_id = task;
  insert into task_runs (task_id, game_id, run, tips, reads_chat)
  select task, g.id, r.run, case when g.status <> 'ended' then r.tips end, r."readsChat"
  from jsonb_to_recordset(runs)
    as r ("gameId" text, erasures integer, run jsonb, tips jsonb, "readsChat" boolean)
  join games g on g.id = r."gameId" and g.erasures = r.erasures
  where not (r."readsChat" and g.status = 'ended');
end $$;

-- Makes erasures and the ends of these games wait. Games are locked before tasks, as everywhere,
-- so that no two transactions wait for each other.
create function golare_lock_games(ids text[]) returns void language plpgsql as $$
begin
  perform golare_lock_analysis(id) from (select id from unnest(ids) id order by id) seen;
  perform from games where id = any (ids) order by id for key share;
end $$;

-- Without `retryAt`, the task is parked.
create or replace function golare_fail_task(args jsonb) returns jsonb language plpgsql as $$
begin
  perform golare_lock_games(array(select r->>'gameId' from jsonb_array_elements(args->'runs') r));
  update tasks
  set status = case when args->>'retryAt' is null then 'parked' else 'pending' end,
      retry_at = coalesce((args->>'retryAt')::bigint, retry_at),
      error = args->>'error', stack = args->>'stack'
  where id = (args->>'id')::bigint and status = 'running';
  if found then
    perform golare_save_runs((args->>'id')::bigint, args->'runs');
  end if;
  return 'null';
end $$;

create function golare_load_runs(args jsonb) returns jsonb language sql stable as $$
  select jsonb_build_object(
    'stack', (select stack from tasks where id = (args->>'id')::bigint),
    'runs', array(
      select jsonb_build_object('run', run, 'tips', tips) from task_runs
      where task_id = (args->>'id')::bigint order by game_id))
$$;
