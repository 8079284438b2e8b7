-- The functions that order outbound rows, with each priority named by `golare_priority`.

-- Whose share of the send rate a row waits for. Priorities count only within a lane.
alter table outbound add lane text not null default 'games'
  check (lane in ('games', 'lobbies', 'strangers'));
drop index outbound_by_priority;
create index outbound_by_priority on outbound (lane, priority, position)
  where status = 'pending' and position > 0;

create function golare_game_lane(game games) returns text language sql immutable as $$
  select case when game.status in ('running', 'paused') or game.round > 0 then 'games' else 'lobbies' end
$$;

-- A group has the lane of its game, and a person the best lane of the games that they sit in.
create function golare_chat_lane(chat bigint) returns text language plpgsql stable as $$
begin
  return coalesce(
    case when chat < 0 then (
      select golare_game_lane(g) from games g where chat_id = chat and status <> 'ended'
    ) else (
      select min(golare_game_lane(g)) from game_players p join games g on g.id = p.game_id
      where p.user_id = chat and p.seated
    ) end, 'strangers');
end $$;

create function golare_lanes_of(args jsonb) returns jsonb language plpgsql stable as $$
begin
  return (
    select coalesce(jsonb_object_agg(chat, golare_chat_lane(chat)), '{}')
    from unnest(golare_ids(args->'chatIds')) chat);
end $$;

-- A message without a `chatId` goes to the game's group. A known key is left alone, unless the
-- message is editable and has changed or was refused: then it gets a new revision.
create or replace function golare_add_messages(game games, messages jsonb, args jsonb) returns void
language plpgsql as $$
declare
  m jsonb;
  rank smallint;
begin
  for m in select * from jsonb_array_elements(messages) loop
    rank := golare_priority(m->>'priority');
    -- Someone who repeats a command gets one answer for as long as it waits.
    continue when game.id is null and exists (
      select from outbound
      where chat_id = (m->>'chatId')::bigint and status = 'pending' and game_id is null
        and message_id is null and m->>'messageId' is null
        and content #- '{picture,png}' = m->'content'
    );
    -- A client can send a menu's callback data from any message, such as a ballot.
    if game.id is null and m->>'messageId' is not null then
      continue when exists (
        select from games g join outbound o on o.game_id = g.id
        where g.chat_id = (m->>'chatId')::bigint and o.chat_id = g.chat_id
          and o.message_id = (m->>'messageId')::bigint
      );
    end if;
    insert into outbound as o (
      key, game_id, chat_id, thread_id, message_id, content, send_priority, edit_priority,
      gate, after_key, hold_until, expires_at, author_id, trace, queued_at, lane
    ) values (
      m->>'key', game.id,
      coalesce((m->>'chatId')::bigint, game.chat_id),
      case when m->>'chatId' is null then game.thread_id else (m->>'threadId')::bigint end,
      (m->>'messageId')::bigint, m->'content',
      -- Of a game's messages only an edit may yield: one that does not exist yet keeps its place.
      case when rank = golare_priority('refresh') and game.id is not null
        then golare_priority('notice') else rank end, rank,
      m->>'gate', m->>'afterKey', coalesce((m->>'holdUntil')::bigint, 0),
      (m->>'expiresAt')::bigint, (m->>'authorId')::bigint, args->>'trace', (args->>'now')::bigint,
      case when game.id is null then golare_chat_lane((m->>'chatId')::bigint)
        else golare_game_lane(game) end
    )
    on conflict (key) do update
    set content = excluded.content,
        revision = o.revision + 1,
        gate = coalesce(excluded.gate, o.gate),
        trace = excluded.trace,
        lane = excluded.lane,
        status = case when o.status = 'sending' then o.status else 'pending' end,
        edit_priority = case when o.status = 'pending' and o.shown_revision < o.revision
          then least(o.edit_priority, rank) else rank end,
        position = case
          when o.status in ('pending', 'sending') and o.priority <> golare_priority('refresh')
          then o.position else excluded.position end,
        queued_at = case when o.status = 'pending' then o.queued_at else excluded.queued_at end,
        attempts = case when o.status in ('pending', 'sending') then o.attempts else 0 end,
        finished_at = null
    where (m->'editable')::boolean and (o.content <> excluded.content or o.status = 'refused');
  end loop;
end $$;

-- Marks up to `most` rows of one lane as sending, one a chat. Chats are served by their most urgent
-- row, but each sends its oldest. Refreshes stand outside that order, and wait in the `thrifty` chats.
create function golare_claim_lane(served text, most integer, skipped bigint[], args jsonb)
returns setof outbound language plpgsql as $$
declare
  now_ms bigint := args->>'now';
  thrifty bigint[] := golare_ids(args->'thrifty');
  crowd integer := args->>'crowd';
  last_priority integer := golare_priority('gossip');
  candidate record;
  head outbound;
begin
  if crowd is not null and served = 'games' then
    perform from outbound
    where status = 'pending' and position > 0 and lane = served
      and priority = golare_priority('critical')
    offset crowd - 1 limit 1;
    last_priority := golare_priority(case when found then 'refresh' else 'gossip' end);
  end if;

  for candidate in
    select id, chat_id, priority from outbound o
    where status = 'pending' and position > 0 and lane = served and priority <= last_priority
      and hold_until <= now_ms and chat_id <> all (skipped)
      and case when priority = golare_priority('refresh')
        then chat_id <> all (thrifty) else not exists (
        select from outbound held
        where chat_id = o.chat_id and status = 'pending' and priority <> golare_priority('refresh')
          and position < o.position and hold_until > now_ms) end
    order by priority, position
  loop
    continue when candidate.chat_id = any (skipped);
    if candidate.priority = golare_priority('refresh') then
      select * into head from outbound where id = candidate.id;
    else
      select * into head from outbound o
      where chat_id = candidate.chat_id and status in ('pending', 'sending')
        and priority <> golare_priority('refresh')
        and (after_key is null or not golare_stands_aside(o))
      order by position limit 1;
    end if;
    continue when not found or not golare_is_ready(head, now_ms);

    update outbound set status = 'sending' where id = head.id and status = 'pending'
    returning * into head;
    continue when not found;
    return next head;
    skipped := skipped || head.chat_id;
    most := most - 1;
    exit when most = 0;
  end loop;
end $$;

-- Marks up to `limit` rows as sending. Each of the `turns` takes at most `most` rows, from its `lanes`
-- in their order.
create or replace function golare_claim_outbound(args jsonb) returns jsonb language plpgsql as $$
declare
  now_ms bigint := args->>'now';
  skipped bigint[] := golare_ids(args->'busy');
  turn jsonb;
  served text;
  room integer;
  head outbound;
  claimed jsonb := '[]';
begin
  perform golare_check_lease(args);
  update outbound set status = 'dropped', error = 'expired', blocked = null, finished_at = now()
  where status = 'pending' and expires_at <= now_ms;
  update outbound set status = 'pending', finished_at = null
  where status = 'parked' and blocked is not null and hold_until <= now_ms;

  for turn in select jsonb_array_elements(args->'turns') loop
    room := least((turn->>'most')::integer, (args->>'limit')::integer - jsonb_array_length(claimed));
    for served in select jsonb_array_elements_text(turn->'lanes') loop
      exit when room <= 0;
      for head in select * from golare_claim_lane(served, room, skipped, args) loop
        room := room - 1;
        skipped := skipped || head.chat_id;
        claimed := claimed || jsonb_build_object(
          'id', head.id, 'chatId', head.chat_id, 'threadId', head.thread_id, 'gameId', head.game_id,
          'content', head.content, 'revision', head.revision, 'messageId', head.message_id,
          'shownRevision', head.shown_revision, 'priority', head.priority, 'lane', served,
          'attempts', head.attempts, 'gate', head.gate, 'authorId', head.author_id,
          'queuedAt', head.queued_at, 'trace', head.trace, 'groupTitle', golare_group_to_name(head));
      end loop;
    end loop;
  end loop;

  return jsonb_build_object('rows', claimed, 'nextAt', golare_next_release(now_ms));
end $$;

-- Settles the rows of unknown outcome: gossip is dropped, and the rest is sent again.
create or replace function golare_recover_outbound(args jsonb) returns jsonb language plpgsql as $$
begin
  perform golare_check_lease(args);
  update outbound
  set status = case when priority = golare_priority('gossip') then 'dropped' else 'pending' end,
      finished_at = case when priority = golare_priority('gossip') then now() end,
      error = 'unknown outcome'
  where status = 'sending' and chat_id <> 0 and id <> all (golare_ids(args->'inFlight'));
  return 'null';
end $$;

-- However a game ends, its chat text, tips, relayed text and unposted mission go in the same commit.
create or replace function golare_close_game(game text) returns void language plpgsql as $$
begin
  delete from player_messages where game_id = game;
  delete from tips where game_id = game;
  delete from task_runs where game_id = game and reads_chat;
  update task_runs set tips = null where game_id = game and tips <> '[]';
  delete from outbound where game_id = game and author_id is not null;
  update outbound set status = 'dropped', error = 'game over', blocked = null, finished_at = now()
  where game_id = game and status = 'pending' and priority = golare_priority('gossip');
  update games set guzman_context = guzman_context - 'nextMission'
  where id = game and guzman_context ? 'nextMission';
  update game_players set seated = false where game_id = game;
  update groups set settings = settings || jsonb_build_object('lastHost', g.state->'host')
  from games g where g.id = game and groups.chat_id = g.chat_id and g.state->>'host' is not null;
end $$;

-- A late job cannot put back an older part of Guzman's context, nor give an ended game a mission.
create or replace function golare_apply_context(game text, change jsonb) returns void
language plpgsql as $$
declare
  mark text := (change->>'part') || 'AsOf';
begin
  update games
  set guzman_context = guzman_context || (change->'values') || jsonb_build_object(mark, change->'asOf')
  where id = game and coalesce(guzman_context->mark, '0') <= change->'asOf'
    and not (change->>'part' = 'mission' and status = 'ended');
end $$;

-- Whether some message is being sent, or could be at the given time.
create function golare_is_sendable(now_ms bigint) returns boolean language plpgsql stable as $$
begin
  return exists (
    select from outbound where blocked is not null and status = 'parked' and hold_until <= now_ms
  ) or exists (
    select from (
      select distinct on (chat_id, priority = golare_priority('refresh')) o as head
      from outbound o
      where status in ('pending', 'sending') and chat_id <> 0
        and (after_key is null or not golare_stands_aside(o))
        and (priority <> golare_priority('refresh') or hold_until <= now_ms)
      order by chat_id, priority = golare_priority('refresh'), position
    ) heads
    where (head).status = 'sending' or golare_is_ready(head, now_ms));
end $$;

-- What is waiting, for metrics and for a simulation that must know when all is quiet.
create or replace function golare_read_backlog(args jsonb) returns jsonb
language plpgsql stable as $$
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
    'nextDeadline', least(
      (select min(next_deadline) from games),
      (select now_ms from golare_games_to_hold(hearing => false) limit 1)),
    'nextRelease', golare_next_release(now_ms),
    'sendable', golare_is_sendable(now_ms));
end $$;
