-- A part that is used often is either a `stable` SQL expression, which Postgres inlines, or
-- PL/pgSQL, whose plans it keeps. Any other SQL function is planned anew at every use.
create function golare_ids(list jsonb) returns bigint[] language plpgsql immutable as $$
begin
  return array(select jsonb_array_elements_text(list)::bigint);
end $$;

create function golare_task_ref(task tasks) returns jsonb language sql stable as $$
  select jsonb_build_object(
    'id', task.id, 'queue', task.queue, 'attempts', task.attempts, 'trace', task.trace)
$$;

-- Gives the tasks that were new. The caller enqueues them; failing that, the sweep soon does.
create function golare_add_tasks(game text, new_tasks jsonb, args jsonb) returns jsonb
language plpgsql as $$
declare
  refs jsonb;
begin
  with added as (
    insert into tasks (key, queue, game_id, payload, trace, retry_at)
    select t->>'key', t->>'queue', game, t->'payload', args->>'trace', (args->>'now')::bigint + 3000
    from jsonb_array_elements(new_tasks) t
    on conflict (key) do nothing
    returning golare_task_ref(tasks) as ref
  )
  select coalesce(jsonb_agg(ref), '[]') into refs from added;
  return refs;
end $$;

create function golare_task_json(task tasks) returns jsonb language sql stable as $$
  select golare_task_ref(task)
    || jsonb_build_object('key', task.key, 'gameId', task.game_id, 'payload', task.payload)
$$;

-- Counts the attempt before the work, so that a task that kills its worker is parked too.
create function golare_claim_task(args jsonb) returns jsonb language plpgsql as $$
declare
  task tasks;
begin
  select * into task from tasks
  where id = (args->>'id')::bigint
    and (status = 'pending' or status = 'running' and retry_at <= (args->>'now')::bigint)
  for update;
  if not found then
    return 'null';
  end if;
  if task.attempts >= (args->>'mostAttempts')::integer then
    update tasks
    set status = 'parked', error = coalesce(error, 'Its workers stopped without a word')
    where id = task.id;
    return 'null';
  end if;
  update tasks
  set status = 'running', attempts = attempts + 1, retry_at = (args->>'until')::bigint,
      claimed_at = (args->>'now')::bigint
  where id = task.id
  returning * into task;
  return golare_task_json(task);
end $$;

create function golare_extend_task(args jsonb) returns jsonb language plpgsql as $$
begin
  update tasks set retry_at = (args->>'until')::bigint
  where id = (args->>'id')::bigint and status = 'running';
  return 'null';
end $$;

-- Without `retryAt`, the task is parked.
create function golare_fail_task(args jsonb) returns jsonb language plpgsql as $$
begin
  update tasks
  set status = case when args->>'retryAt' is null then 'parked' else 'pending' end,
      retry_at = coalesce((args->>'retryAt')::bigint, retry_at),
      error = args->>'error'
  where id = (args->>'id')::bigint and status = 'running';
  return 'null';
end $$;

-- Keeps a job that this version cannot read, for an operator or a later version.
create function golare_park_job(args jsonb) returns jsonb language plpgsql as $$
begin
  insert into tasks (key, queue, payload, status, retry_at, error)
  values (
    'job/' || (args->>'queue') || '/' || md5((args->'payload')::text),
    args->>'queue', args->'payload', 'parked', 0, args->>'error'
  )
  on conflict (key) do nothing;
  return 'null';
end $$;

-- Gives the unfinished tasks whose job may be lost, and leaves them alone until `until`.
create function golare_sweep_tasks(args jsonb) returns jsonb language plpgsql as $$
declare
  refs jsonb;
begin
  with overdue as (
    select id from tasks
    where status in ('pending', 'running') and retry_at <= (args->>'now')::bigint
    order by retry_at
    limit (args->>'limit')::integer
    for update skip locked
  ), swept as (
    update tasks set status = 'pending', retry_at = (args->>'until')::bigint
    where id = any (array(select id from overdue))
    returning id, golare_task_ref(tasks) as ref
  )
  select coalesce(jsonb_agg(ref order by id), '[]') into refs from swept;
  return refs;
end $$;
