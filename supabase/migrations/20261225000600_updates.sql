-- Stores the lines of seated, consenting players, and gives their ids. Anyone else's line, and any
-- mention of a non-player, is forgotten here.
create function golare_capture_lines(lines jsonb) returns jsonb language plpgsql as $$
declare
  -- With the workers away, one member's flood stops being stored at this many lines.
  most_waiting constant integer := 2000;
  ids jsonb;
begin
  with line as (
    select * from rows from (jsonb_to_recordset(lines) as (
      "chatId" bigint, "userId" bigint, username text, at bigint, text text, "replyTo" bigint,
      mentions bigint[]
    )) with ordinality
  ), speaker as (
    select s."chatId", s."userId", s.username, heard.*
    from (
      select distinct on ("chatId", "userId") "chatId", "userId", username from line
      order by "chatId", "userId", ordinality desc
    ) s
    cross join lateral (
      select g.id as game_id, g.round,
        array(select user_id from game_players where game_id = g.id and seated) as seated
      from games g
      join consents c on c.chat_id = g.chat_id and c.user_id = s."userId" and c.listen
      where g.chat_id = golare_current_chat(s."chatId") and g.status <> 'ended'
      -- The game's end and a withdrawn consent wait for these locks, and taps do not.
      for key share of g for share of c
    ) heard
    where s."userId" = any (heard.seated)
      and most_waiting > (
        select count(*) from player_messages where game_id = heard.game_id and user_id = s."userId")
  ), renamed as (
    update players p set username = s.username from speaker s
    where p.user_id = s."userId" and p.username is distinct from s.username
  ), stored as (
    insert into player_messages (game_id, user_id, round, at, text, reply_to, mentions)
    select s.game_id, l."userId", s.round, l.at, l.text,
      case when l."replyTo" = any (s.seated) then l."replyTo" end,
      array(select unnest(l.mentions) intersect select unnest(s.seated))
    from line l join speaker s using ("chatId", "userId")
    order by l.ordinality
    returning id
  )
  select jsonb_agg(id order by id) into ids from stored;
  return ids;
end $$;

-- Lines join the task that no worker has begun, so the further behind the workers are, the more
-- they count at a time. Gives the task if it is new.
create function golare_queue_counting(line_ids jsonb, args jsonb) returns jsonb
language plpgsql as $$
declare
  most_lines constant integer := 2000;
begin
  update tasks set payload = jsonb_set(payload, '{messageIds}', (payload->'messageIds') || line_ids)
  where id = (
      select id from tasks where queue = 'message-captured' and status = 'pending' and claimed_at is null
      order by id desc limit 1 for update skip locked)
    and jsonb_array_length(payload->'messageIds') < most_lines;
  if found then
    return '[]';
  end if;
  return golare_add_tasks(null, jsonb_build_array(jsonb_build_object(
    'key', 'count/' || (line_ids->>0), 'queue', 'message-captured',
    'payload', jsonb_build_object('v', 1, 'kind', 'count', 'messageIds', line_ids))), args);
end $$;

-- Makes a batch of updates durable. One with a `payload` waits to be handled, one with a `line` is
-- chat, and of any other only the id is kept. Gives the ids that were new.
create function golare_ingest_updates(args jsonb) returns jsonb language plpgsql as $$
declare
  fresh bigint[];
  lines jsonb;
  line_ids jsonb;
begin
  perform golare_check_lease(args);
  with added as (
    insert into updates (update_id, status, payload)
    select (u->>'id')::bigint, case when u ? 'payload' then 'pending' else 'done' end, u->'payload'
    from jsonb_array_elements(args->'updates') u
    on conflict (update_id) do nothing
    returning update_id
  )
  select array(select update_id from added) into fresh;

  select jsonb_agg(u->'line') into lines from jsonb_array_elements(args->'updates') u
  where u ? 'line' and (u->>'id')::bigint = any (fresh);
  if lines is not null then
    line_ids := golare_capture_lines(lines);
  end if;

  return jsonb_build_object('fresh', fresh, 'tasks',
    case when line_ids is null then '[]' else golare_queue_counting(line_ids, args) end);
end $$;

-- Drops what a person wrote, and keeps enough of the update to see what failed.
create function golare_park_update(id bigint, reason text) returns void language sql as $$
  update updates
  set status = 'parked', error = reason,
      payload = payload #- '{update,message,text}' #- '{update,message,caption}'
  where update_id = id
$$;

-- The unhandled updates, oldest first, except those that the gateway has `inHand`. The oldest loses
-- an attempt, so that an update that kills the gateway is parked, but not all those behind it.
create function golare_recover_updates(args jsonb) returns jsonb language plpgsql as $$
declare
  in_hand bigint[] := golare_ids(args->'inHand');
begin
  perform golare_check_lease(args);
  update updates set attempts = attempts + 1 where update_id = (
    select update_id from updates where status = 'pending' and update_id <> all (in_hand)
    order by position limit 1);
  perform golare_park_update(update_id, coalesce(error, 'Gateways stopped while handling it'))
  from updates where status = 'pending' and attempts > (args->>'mostAttempts')::integer;
  return (
    select coalesce(jsonb_agg(
      jsonb_build_object('id', update_id, 'payload', payload) order by position), '[]')
    from updates where status = 'pending' and update_id <> all (in_hand));
end $$;

-- Tells whether the update is worth another try. That may be so although it is done: its commit's
-- answer was lost, and its tap still waits to hear that it counted.
create function golare_fail_update(args jsonb) returns jsonb language plpgsql as $$
declare
  id bigint := args->>'id';
  failed updates;
begin
  perform golare_check_lease(args);
  update updates set attempts = attempts + 1, error = args->>'error'
  where update_id = id and status <> 'parked'
  returning * into failed;
  if failed.status = 'pending' and failed.attempts >= (args->>'mostAttempts')::integer then
    perform golare_park_update(id, args->>'error');
  end if;
  return to_jsonb(coalesce(failed.attempts < (args->>'mostAttempts')::integer, false));
end $$;

-- Ends an update and queues its replies together, so that they are owed exactly once.
create function golare_settle_update(args jsonb) returns jsonb language plpgsql as $$
begin
  perform golare_check_lease(args);
  update updates set status = 'done', payload = null, error = null
  where update_id = (args->>'id')::bigint and status = 'pending';
  if found or (args->'alreadySettled')::boolean then
    perform golare_add_messages(null, args->'messages', args);
  end if;
  return 'null';
end $$;
