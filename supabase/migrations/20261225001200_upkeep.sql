-- What is waiting, for metrics and for a simulation that must know when all is quiet.
create function golare_read_backlog(args jsonb) returns jsonb language plpgsql stable as $$
declare
  now_ms bigint := args->>'now';
begin
  return jsonb_build_object(
    'queues', (
      select coalesce(jsonb_agg(to_jsonb(q)), '[]') from (
        select queue, count(*) as depth, extract(epoch from now() - min(created_at)) as "ageSeconds"
        from tasks where status in ('pending', 'running') and retry_at >= 0 group by queue
        union all
        select 'outbound', count(*), coalesce(now_ms - min(queued_at), 0) / 1000.0
        from outbound where status in ('pending', 'sending') and chat_id <> 0
        union all
        select 'updates', count(*), coalesce(extract(epoch from now() - min(created_at)), 0)
        from updates where status = 'pending'
      ) q),
    'retrying', (
      select count(*) from tasks where status = 'pending' and retry_at >= 0 and error is not null),
    'parked', jsonb_build_object(
      'tasks', (select count(*) from tasks where status = 'parked'),
      'outbound', (select count(*) from outbound where status = 'parked'),
      'updates', (select count(*) from updates where status = 'parked')),
    'nextDeadline', (select min(next_deadline) from games),
    'nextRelease', golare_next_release(now_ms),
    'sendable', exists (
      select from (
        select distinct on (chat_id, priority = 2) o as head from outbound o
        where status in ('pending', 'sending') and chat_id <> 0
        order by chat_id, priority = 2, position
      ) heads
      where (head).status = 'sending' or golare_is_ready(head, now_ms)));
end $$;

-- Deletes a bounded share of what has outlived its use, and tells whether there may be more.
create function golare_prune(args jsonb) returns jsonb language plpgsql as $$
declare
  -- Longer than Telegram keeps an update, and shorter than the idle week after which ids restart.
  ids_before timestamptz := now() - (args->>'updateDays')::numeric * interval '1 day';
  work_before timestamptz := now() - (args->>'workDays')::numeric * interval '1 day';
  games_before timestamptz := now() - (args->>'gameDays')::numeric * interval '1 day';
  most integer := args->>'limit';
  counts bigint[];
begin
  perform golare_erase_leavers();
  -- What a killed backup or restore left behind is a copy of chat that erasures do not reach.
  delete from backup_pages where created_at < now() - interval '2 hours';
  with old_updates as (
    delete from updates where update_id = any (array(
      select update_id from updates
      where created_at < ids_before and (status = 'done' or status = 'parked' and created_at < work_before)
      limit most))
    returning 1
  ), old_receipts as (
    delete from receipts where command_id = any (array(
      select command_id from receipts where created_at < ids_before limit most))
    returning 1
  ), old_tasks as (
    delete from tasks where id = any (array(
      select id from tasks where finished_at < work_before limit most))
    returning 1
  ), old_messages as (
    -- A live game's rows stay, since its messages are edited through them.
    delete from outbound where id = any (array(
      select id from outbound
      where game_id = any (array(select id from games where ended_at < work_before))
        and status in ('sent', 'refused', 'dropped') limit most))
    returning 1
  )
  select array[
    (select count(*) from old_updates), (select count(*) from old_receipts),
    (select count(*) from old_tasks), (select count(*) from old_messages)
  ] into counts;
  delete from games where id = any (array(select id from games where ended_at < games_before limit 50));
  return to_jsonb(found or most = any (counts));
end $$;
