-- What an operator finds, and does, among the jobs.

-- Every stored game with its group, and all who have had a seat in it by the names that they had.
create function golare_list_tables(args jsonb) returns jsonb language sql stable as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'gameId', g.id, 'chatId', g.chat_id, 'title', title,
    'players', array(
      select jsonb_build_object('userId', seat->'userId', 'name', seat->'label', 'username', seat->'username')
      from jsonb_path_query(g.state, '$.seats[*] ? (@.userId != null)') seat
      union all
      select jsonb_build_object('userId', event->'formerUserId', 'name', event->'formerLabel')
      from game_events
      where game_id = g.id and event->>'type' = 'seat_handed_over' and event->>'formerUserId' is not null)
  ) order by g.created_at), '[]')
  from games g join groups using (chat_id)
$$;

-- The person whom a whisper or a private message is for, or whom an update is from.
create function golare_person_of(kind text, payload jsonb) returns jsonb language sql stable as $$
  select case
    when kind = 'update' then jsonb_path_query_first(payload, '$.update.*.from.id')
    when kind = 'message' then jsonb_path_query_first(payload, '$.chatId ? (@ > 0)')
    when payload->>'kind' = 'whisper' then (select to_jsonb(user_id) from whispers where key = payload->>'key')
  end
$$;

-- Parked work first, then the newest. Messages and updates that are not parked are many, so they
-- are listed only when their queue or their kind is asked for.
create or replace function golare_list_jobs(args jsonb) returns jsonb language plpgsql stable as $$
declare
  game_ids text[] := array(select jsonb_array_elements_text(args->'gameIds'));
  counts bigint[] := array(select golare_counts_of_game(id) from unnest(game_ids) id);
begin
  return (
    with chosen as (
      select kind, id, status, created_at from golare_jobs()
      where (args->>'queue' is null or queue = args->>'queue')
        and (args->>'kind' is null or args->>'kind' = case kind when 'task' then payload->>'kind' else kind end)
        and (args ?| array['queue', 'kind'] or kind = 'task' or status = 'parked')
        and (args->>'status' is null or status = args->>'status')
        and (args->'gameIds' is null or game_id = any (game_ids) or kind = 'task' and id = any (counts))
        and (args->>'since' is null or created_at >= to_timestamp((args->>'since')::bigint / 1000.0))
        and (args->>'until' is null or created_at < to_timestamp((args->>'until')::bigint / 1000.0))
        and (args->'userIds' is null or args->'userIds' @> golare_person_of(kind, payload))
      order by status <> 'parked', created_at desc, id desc
      limit (args->>'limit')::integer
    )
    select coalesce(jsonb_agg((
      select golare_job_json(j) || jsonb_build_object('userId', golare_person_of(j.kind, j.payload))
      from golare_jobs() j where j.kind = c.kind and j.id = c.id
    ) order by status <> 'parked', created_at desc, id desc), '[]')
    from chosen c);
end $$;

-- The task that made a task, or that worded a message. Null if the gateway did, or it is pruned.
create function golare_find_maker(args jsonb) returns jsonb language sql stable as $$
  select to_jsonb(max(id)) from tasks
  where game_id = args->>'gameId' and result->'wrote'->(args->>'list') ? (args->>'key')
$$;

-- Whether a message that never arrived would now mislead. An edit shows the newest state, and so
-- never would. A critical private message, such as a role, holds for the whole game.
create function golare_is_stale_message(args jsonb) returns jsonb language sql stable as $$
  select to_jsonb(exists (
    select from outbound o left join games g on g.id = o.game_id
    where o.id = (args->>'id')::bigint and o.message_id is null and (
      o.expires_at <= (args->>'now')::bigint or case
        when g.id is null then o.queued_at < (args->>'now')::bigint - 3600000
        when g.status = 'ended' then exists (
          select from game_events where game_id = g.id and event->>'type' = 'game_ended' and at > o.queued_at)
        when o.gate is not null then o.gate <> g.phase
        when o.chat_id > 0 and o.send_priority = golare_priority('critical') then false
        else golare_round_of(golare_phase_at(g.id, o.queued_at)) < golare_round_of(g.phase) end)))
$$;

-- Gives up parked work for good, and tells whether it was parked.
create function golare_discard_job(args jsonb) returns jsonb language plpgsql as $$
declare
  job bigint := args->>'id';
  task tasks;
begin
  case args->>'kind'
  when 'task' then
    update tasks
    set status = 'done', result = '{"summary": "Discarded by an operator", "discarded": true}', finished_at = now()
    where id = job and status = 'parked'
    returning * into task;
    delete from task_runs where task_id = task.id;
    -- Lines that nothing will count would be read again by every later task of their game.
    delete from player_messages where reading is null and id = any (golare_ids(
      jsonb_path_query_array(task.payload, '$.messageIds[*] ? (@.type() == "number")')));
    return to_jsonb(task.id is not null);
  when 'message' then
    -- A reply belongs to no game, whose pruning would take it.
    delete from outbound where id = job and status = 'parked' and game_id is null;
    if not found then
      update outbound set status = 'dropped', finished_at = now() where id = job and status = 'parked';
    end if;
  when 'update' then
    update updates set status = 'done', payload = null where update_id = job and status = 'parked';
  end case;
  return to_jsonb(found);
end $$;
