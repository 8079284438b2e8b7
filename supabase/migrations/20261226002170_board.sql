-- The history that the queue board shows. It holds no payloads, since a message may tell a role.

create function golare_board_jobs() returns table (
  kind text, id bigint, queue text, state text, name text, game_id text, attempts integer,
  trace text, error text, stack text, result text, created_at timestamptz, finished_at timestamptz
) language sql stable as $$
  select 'task', id, queue,
    case status when 'done' then 'completed' when 'parked' then 'failed' else 'delayed' end,
    concat_ws(' ', payload->>'kind', payload->'event'->>'type'), game_id, attempts,
    trace, error, stack, result->>'summary', created_at, finished_at
  from tasks where status in ('done', 'parked') or status = 'pending' and error is not null
  union all
  select 'message', id, 'outbound', case status when 'parked' then 'failed' else 'completed' end,
    'message', game_id, attempts,
    trace, error, null, status, to_timestamp(queued_at / 1000.0), finished_at
  from outbound where status not in ('pending', 'sending')
  union all
  select 'update', update_id, 'updates', case status when 'parked' then 'failed' else 'completed' end,
    'update', null, attempts,
    'update-' || update_id, error, null, status, created_at, null
  from updates where status in ('done', 'parked')
$$;

create function golare_count_board_jobs(args jsonb) returns jsonb language sql stable as $$
  select coalesce(jsonb_object_agg(state, jobs), '{}') from (
    select state, count(*) as jobs from golare_board_jobs() where queue = args->>'queue' group by state
  ) counted
$$;

-- A page of a queue's jobs in one state, the newest first, or else the one job with an id.
create function golare_list_board_jobs(args jsonb) returns jsonb language sql stable as $$
  select coalesce(jsonb_agg(to_jsonb(page) order by id desc), '[]') from (
    select kind, id, state, name, game_id as "gameId", attempts, trace, error, stack, result,
      created_at as "createdAt", finished_at as "finishedAt"
    from golare_board_jobs()
    where queue = args->>'queue' and (state = args->>'state' or id = (args->>'id')::bigint)
    order by id desc offset coalesce((args->>'offset')::integer, 0) limit (args->>'limit')::integer
  ) page
$$;
