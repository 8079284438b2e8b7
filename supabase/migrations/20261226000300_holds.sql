-- A game is held while its players cannot see or be heard. A message that the game cannot do without
-- is never given up on: it is marked as blocked and tried now and then, and holds the game meanwhile.

alter table games add set_aside_at bigint;
-- Why the game's clock stands still though nobody has paused it, or null.
alter table games add held_for text generated always as (
  case when status = 'ended' then null
       when set_aside_at is not null then 'unreadable'
       else state #>> '{hold,reason}' end
) stored;
create index games_held on games (id) where held_for is not null;

-- `blocked` is a hold's reason. Such a row's next try is at `hold_until`.
alter table outbound add blocked text, add blocked_since bigint;
create index outbound_blocked on outbound (chat_id) where blocked is not null;

-- Reminders and gossip are the rows that can expire. None is true once the clock stops or starts.
create function golare_drop_perishable() returns trigger language plpgsql as $$
begin
  update outbound set status = 'dropped', error = 'out of date', blocked = null, finished_at = now()
  where game_id = new.id and status = 'pending' and expires_at is not null;
  return null;
end $$;
create trigger games_hold_changed after update on games for each row
when (old.held_for is distinct from new.held_for and new.status <> 'ended')
execute function golare_drop_perishable();

-- What a game should be held for, as far as the database can tell. A group that has shut the bot up
-- stays an obstacle until the message gated by `hold` has arrived, and with it all before it.
create function golare_obstacle(game games, hearing boolean) returns text
language plpgsql stable as $$
begin
  if game.held_for = 'new_bot' or game.held_for = 'unheard' and not hearing then
    return game.held_for;
  elsif game.status = 'paused' and game.state->>'closing' is null then
    return null;
  end if;
  return coalesce(
    (select min(blocked) from outbound
     where chat_id = game.chat_id and blocked in ('muted', 'topic_closed') and blocked is not null
       and status in ('pending', 'sending')),
    (select game.held_for from outbound
     where game_id = game.id and gate = 'hold' and status in ('pending', 'sending')
       and game.held_for in ('muted', 'topic_closed') limit 1),
    (select blocked from outbound
     where game_id = game.id and gate = game.phase and blocked = 'undelivered' limit 1));
end $$;

-- The games that should be held or released now.
create function golare_games_to_hold(hearing boolean) returns setof games
language plpgsql stable as $$
begin
  return query
  select * from games g
  where id = any (array(
      select id from games where held_for is not null
      union
      select coalesce(
        (select id from games where chat_id = o.chat_id and status <> 'ended'), o.game_id)
      from outbound o where blocked is not null))
    and next_deadline is not null and set_aside_at is null
    and golare_obstacle(g, hearing) is distinct from held_for;
end $$;

-- `promptedAt` is when the buttons of the phase had all arrived, or been refused by a player who has
-- blocked the bot: null while some are on their way, and 0 if it has none. Lobbies come last and get a
-- tenth of a batch, so that a game which falls due never waits for a whole batch of them.
create or replace function golare_due_games(args jsonb) returns jsonb language plpgsql stable as $$
declare
  now_ms bigint := args->>'now';
  most integer := args->>'limit';
  hearing boolean := args->'hearing';
  ids text[] := array(select id from golare_games_to_hold(hearing) limit most);
  lobbies text[] := array(
    select id from games where next_deadline <= now_ms and status = 'lobby' and id <> all (ids)
    order by next_deadline limit least(ceil(most / 10.0), most - cardinality(ids)));
begin
  ids := ids || array(
    select id from games where next_deadline <= now_ms and status <> 'lobby' and id <> all (ids)
    order by next_deadline limit most - cardinality(ids || lobbies)) || lobbies;
  return jsonb_build_object(
    'due', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', g.id, 'chatId', g.chat_id, 'phase', g.phase, 'setAsideAt', g.set_aside_at,
        'heldFor', g.held_for, 'obstacle', golare_obstacle(g, hearing),
        'promptedAt', (
          select case when bool_or(settled_at is null) then null else coalesce(max(settled_at), 0) end
          from outbound where game_id = g.id and gate = g.phase)
      ) order by ordinality), '[]')
      from unnest(ids) with ordinality as due (id) join games g using (id)),
    'nextAt', (select min(next_deadline) from games where next_deadline > now_ms));
end $$;

-- A blocked row waits half of the time that it has been blocked, from 2 seconds to 5 minutes. A
-- cosmetic edit waits the longest, since the first message to get through frees the rest.
create function golare_block(o outbound, reason text, now_ms bigint) returns outbound
language plpgsql immutable as $$
declare
  longest_ms constant integer := 300000;
begin
  o.blocked_since := case when o.blocked is null then now_ms else o.blocked_since end;
  o.blocked := reason;
  o.hold_until := now_ms + case when o.priority = golare_priority('refresh') then longest_ms
    else least(greatest((now_ms - o.blocked_since) / 2, 2000), longest_ms) end;
  return o;
end $$;

-- When the next waiting row may go out. A parked row that is blocked waits too, but out of line.
create or replace function golare_next_release(now_ms bigint) returns bigint
language plpgsql stable as $$
begin
  return least(
    (select min(hold_until) from outbound
     where status = 'pending' and hold_until > 0 and hold_until > now_ms),
    (select min(hold_until) from outbound where blocked is not null and hold_until > now_ms));
end $$;

-- Lets the blocked rows of one chat, or of all, be tried at once.
create function golare_retry_blocked(args jsonb) returns jsonb language plpgsql as $$
begin
  perform golare_check_lease(args);
  update outbound set hold_until = 0
  where blocked is not null and (args->>'chatId' is null or chat_id = (args->>'chatId')::bigint);
  return 'null';
end $$;

-- A DM that must follow a story which its group cannot be told stands aside, so that the rest of
-- that person's messages, from this game and others, do not wait behind it.
create function golare_stands_aside(message outbound) returns boolean language plpgsql stable as $$
begin
  return exists (
    select from outbound story
    where key = message.after_key and status in ('pending', 'sending') and message_id is null
      and exists (select from outbound where chat_id = story.chat_id and blocked is not null));
end $$;

-- Records how a call went, and tells whether that may hold or release a game:
--   shown    the message shows `revision`      retry     try again
--   pinned   it is pinned as `pinned` says     repost    the message is gone: send it anew
--   blocked  the chat takes nothing for now    reroute   its topic is closed: try the group itself
--   refused, dropped, parked                   no more tries, unless a deadline waits for it
create or replace function golare_finish_outbound(args jsonb) returns jsonb language plpgsql as $$
declare
  outcome text := args->>'outcome';
  now_ms bigint := args->>'now';
  day_ms constant bigint := 86400000;
  o outbound;
  was_blocked text;
  game games;
begin
  perform golare_check_lease(args);
  -- A message that has arrived is recorded even if a belated call has given its row up as a stray.
  select * into o from outbound
  where id = (args->>'id')::bigint and (status = 'sending'
    or outcome = 'shown' and message_id is null and status in ('pending', 'dropped'))
  for update;
  if not found then
    return 'false';
  end if;
  was_blocked := o.blocked;

  if outcome in ('blocked', 'parked') then
    select * into game from games where id = o.game_id;
  end if;
  if outcome = 'blocked' then
    if game.id is null or o.expires_at is not null and game.held_for in ('muted', 'topic_closed') then
      outcome := 'dropped';
    elsif game.status = 'ended' and o.blocked is not null and o.blocked_since < now_ms - day_ms then
      outcome := 'refused';
      update outbound set status = 'refused', error = args->>'error', blocked = null, finished_at = now()
      where game_id = game.id and chat_id = o.chat_id and status = 'pending';
    end if;
  end if;

  o.error := args->>'error';
  o.status := case when outcome in ('refused', 'dropped', 'parked') then outcome else 'pending' end;
  if outcome = 'retry' then
    o.attempts := o.attempts + (args->>'attempts')::integer;
  elsif outcome = 'blocked' then
    o := golare_block(o, args->>'reason', now_ms);
    if o.blocked = 'topic_closed' then
      -- Whichever topic opens first gets it.
      o.thread_id := game.thread_id;
      o.message_id := null;
      o.pinned := false;
    end if;
  elsif outcome = 'parked' and o.gate = game.phase and o.message_id is null then
    o := golare_block(o, 'undelivered', now_ms);
  elsif outcome in ('repost', 'reroute')
    or o.chat_id <> (args->>'chatId')::bigint and o.content ? 'buttons' then
    -- The last case: the group moved during the call, and its buttons must follow.
    o.thread_id := case when outcome <> 'reroute' then o.thread_id end;
    o.message_id := null;
    o.pinned := false;
  else
    o.blocked := null;
    o.settled_at := coalesce(o.settled_at, now_ms);
    if outcome = 'shown' then
      o.message_id := case when o.chat_id = (args->>'chatId')::bigint then args->>'messageId' end;
      o.shown_revision := args->>'revision';
      update whispers set delivered = true where key = o.key;
      if was_blocked is not null or o.gate = 'hold' then
        update outbound set hold_until = 0 where chat_id = o.chat_id and blocked is not null;
        o.hold_until := 0;
      end if;
    end if;
    o.pinned := coalesce((args->'pinned')::boolean, o.pinned);
    if o.status = 'pending' then
      o.attempts := 0;
      o.position := nextval('outbound_position');
      if o.shown_revision = o.revision and o.pinned = coalesce((o.content->'pinned')::boolean, false) then
        o.status := 'sent';
      end if;
    end if;
  end if;

  -- A reply belongs to no game, so nothing will edit it, and there is no reason to keep it.
  if o.game_id is null and o.status in ('sent', 'refused', 'dropped') then
    delete from outbound where id = o.id;
    return 'false';
  end if;
  update outbound
  set status = o.status, message_id = o.message_id, shown_revision = o.shown_revision,
      pinned = o.pinned, position = o.position, attempts = o.attempts, error = o.error,
      settled_at = o.settled_at, thread_id = o.thread_id, blocked = o.blocked,
      blocked_since = o.blocked_since,
      hold_until = case when coalesce(o.blocked, was_blocked) is null then hold_until else o.hold_until end,
      content = case when author_id is not null and o.status <> 'pending'
        then '{"v": 1, "text": ""}' else content end,
      finished_at = case when o.status <> 'pending' then now() end
  where id = o.id;
  return to_jsonb(o.blocked is distinct from was_blocked or o.gate is not distinct from 'hold');
end $$;

-- The bot is out of the chat: nothing more is tried there.
create or replace function golare_silence_chat(args jsonb) returns jsonb language plpgsql as $$
begin
  perform golare_check_lease(args);
  delete from outbound
  where chat_id = (args->>'chatId')::bigint and status = 'pending'
    and (game_id is null or author_id is not null);
  update outbound
  set status = 'refused', error = 'out of the chat', blocked = null, finished_at = now(),
      settled_at = coalesce(settled_at, (args->>'now')::bigint)
  where chat_id = (args->>'chatId')::bigint and status = 'pending';
  return 'null';
end $$;
