-- Tasks, messages and updates as one kind of thing, for an operator. No player's words are in it.
create function golare_jobs() returns table (
  kind text, id bigint, queue text, game_id text, status text, attempts integer, error text,
  trace text, key text, payload jsonb, created_at timestamptz
) language sql stable as $$
  select 'task', id, queue, game_id, status, attempts, error, trace, key, payload, created_at
  from tasks
  union all
  select 'message', id, 'outbound', game_id,
    case status when 'sending' then 'running' when 'sent' then 'done' else status end,
    attempts, error, trace, key,
    jsonb_build_object('chatId', chat_id)
      || case when author_id is null then content - 'picture' else content - 'text' end,
    to_timestamp(queued_at / 1000.0)
  from outbound
  union all
  select 'update', update_id, 'updates', null,
    case status when 'retried' then 'pending' else status end,
    attempts, error, 'update-' || update_id, 'update-' || update_id,
    payload #- '{update,message,text}' #- '{update,message,caption}', created_at
  from updates
$$;

create function golare_job_json(job anyelement) returns jsonb language plpgsql stable as $$
begin
  return jsonb_build_object(
    'kind', job.kind, 'id', job.id, 'queue', job.queue, 'gameId', job.game_id, 'status', job.status,
    'attempts', job.attempts, 'error', job.error, 'trace', job.trace, 'key', job.key,
    'payload', job.payload, 'createdAt', job.created_at);
end $$;

-- A count belongs to no one game, since a batch of chat can come from many.
create function golare_counts_of_game(game text) returns setof bigint language sql stable as $$
  select id from tasks
  where game_id is null and (
    result->'wrote'->'games' ? game
    or status <> 'done' and payload->'messageIds' @> any (array(
      select to_jsonb(id) from player_messages where game_id = game)))
$$;

-- Parked work first, then the newest. Messages and updates that are not parked are many, so they
-- are listed only when their queue is asked for.
create function golare_list_jobs(args jsonb) returns jsonb language sql stable as $$
  with chosen as (
    select kind, id, status, created_at from golare_jobs()
    where (queue = args->>'queue' or args->>'queue' is null and (kind = 'task' or status = 'parked'))
      and (args->>'status' is null or status = args->>'status')
      and (args->>'gameId' is null or game_id = args->>'gameId'
        or kind = 'task' and id in (select golare_counts_of_game(args->>'gameId')))
    order by status <> 'parked', created_at desc, id desc
    limit (args->>'limit')::integer
  )
  select coalesce(jsonb_agg(
    (select golare_job_json(j) from golare_jobs() j where j.kind = c.kind and j.id = c.id)
    order by status <> 'parked', created_at desc, id desc), '[]')
  from chosen c
$$;

-- A page of task ids, oldest first.
create function golare_list_task_ids(args jsonb) returns jsonb language sql stable as $$
  select to_jsonb(array(
    select id from tasks
    where id > (args->>'after')::bigint
      and (args->>'gameId' is null or game_id = args->>'gameId'
        or id in (select golare_counts_of_game(args->>'gameId')))
    order by id limit (args->>'limit')::integer))
$$;

create function golare_load_job(args jsonb) returns jsonb language sql stable as $$
  select golare_job_json(j) from golare_jobs() j
  where kind = args->>'kind' and id = (args->>'id')::bigint
$$;

-- What a task wrote, as far as it is still there, and what has happened to its game since.
create function golare_load_task_record(args jsonb) returns jsonb language sql stable as $$
  select jsonb_build_object(
    'claimedAt', t.claimed_at, 'result', t.result, 'gameStatus', g.status,
    'gameMovedOn', exists (select from game_events where game_id = g.id and at > t.claimed_at),
    'context', g.guzman_context,
    'wroteSince', array(
      select result->'wrote' from tasks
      where game_id = g.id and finished_at >= t.finished_at and result ? 'wrote'),
    'lines', array(
      select jsonb_build_object('id', m.id, 'reading', m.reading) from player_messages m
      where m.id = any (golare_ids(
        jsonb_path_query_array(t.payload, '$.messageIds[*] ? (@.type() == "number")')
        || jsonb_path_query_array(t.result, '$.wrote.relabelled[*]')))
      order by m.id),
    'whispers', array(
      select jsonb_build_object('key', w.key, 'plan', w.plan) from whispers w
      where w.game_id = g.id and t.result->'wrote'->'whispers' ? w.key order by w.key),
    'remarks', array(
      select jsonb_build_object('key', r.key, 'plan', r.plan) from remarks r
      where r.game_id = g.id and t.result->'wrote'->'remarks' ? r.key),
    'messages', array(
      select jsonb_build_object('key', o.key, 'status', o.status, 'text', o.content->'text')
      from outbound o
      where o.game_id = g.id and t.result->'wrote'->'messages' ? o.key order by o.id),
    'tasks', array(
      select jsonb_build_object('key', n.key, 'id', n.id, 'status', n.status, 'payload', n.payload)
      from tasks n
      where n.game_id = g.id and t.result->'wrote'->'tasks' ? n.key order by n.id))
  from tasks t left join games g on g.id = t.game_id
  where t.id = (args->>'id')::bigint
$$;

-- Gives parked work its attempts back, and lets a task skip its wait. Tells whether it did.
create function golare_retry_job(args jsonb) returns jsonb language plpgsql as $$
declare
  job bigint := args->>'id';
begin
  case args->>'kind'
  when 'task' then
    update tasks set status = 'pending', attempts = 0, retry_at = 0
    where id = job and (
      status in ('pending', 'parked') or status = 'running' and retry_at <= (args->>'now')::bigint);
  when 'message' then
    update outbound set status = 'pending', attempts = 0, finished_at = null
    where id = job and status = 'parked' and author_id is null;
  when 'update' then
    update updates set status = 'retried', attempts = 0 where update_id = job and status = 'parked';
  end case;
  return to_jsonb(found);
end $$;

-- Hands the active gateway the updates that an operator has retried.
create function golare_take_retried_updates(args jsonb) returns jsonb language plpgsql as $$
declare
  taken jsonb;
begin
  perform golare_check_lease(args);
  with retried as (
    update updates set status = 'pending' where status = 'retried' returning *
  )
  select jsonb_agg(jsonb_build_object('id', update_id, 'payload', payload) order by position)
  into taken from retried;
  return coalesce(taken, '[]');
end $$;
