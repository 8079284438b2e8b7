create function golare_priority(name text) returns smallint language sql immutable as $$
  select (array_position(array['critical', 'notice', 'refresh', 'gossip'], name) - 1)::smallint
$$;

-- A message without a `chatId` goes to the game's group. A known key is left alone, unless the
-- message is editable and has changed or was refused: then it gets a new revision.
create function golare_add_messages(game games, messages jsonb, args jsonb) returns void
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
        and message_id is null and m->>'messageId' is null and content = m->'content'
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
      gate, after_key, hold_until, expires_at, author_id, trace, queued_at
    ) values (
      m->>'key', game.id,
      coalesce((m->>'chatId')::bigint, game.chat_id),
      case when m->>'chatId' is null then game.thread_id else (m->>'threadId')::bigint end,
      (m->>'messageId')::bigint, m->'content',
      -- Of a game's messages only an edit may yield: one that does not exist yet keeps its place.
      case when rank = 2 and game.id is not null then 1 else rank end, rank,
      m->>'gate', m->>'afterKey', coalesce((m->>'holdUntil')::bigint, 0),
      (m->>'expiresAt')::bigint, (m->>'authorId')::bigint, args->>'trace', (args->>'now')::bigint
    )
    on conflict (key) do update
    set content = excluded.content,
        revision = o.revision + 1,
        gate = coalesce(excluded.gate, o.gate),
        trace = excluded.trace,
        status = case when o.status = 'sending' then o.status else 'pending' end,
        edit_priority = case when o.status = 'pending' and o.shown_revision < o.revision
          then least(o.edit_priority, rank) else rank end,
        position = case when o.status in ('pending', 'sending') and o.priority <> 2
          then o.position else excluded.position end,
        queued_at = case when o.status = 'pending' then o.queued_at else excluded.queued_at end,
        attempts = case when o.status in ('pending', 'sending') then o.attempts else 0 end,
        finished_at = null
    where (m->'editable')::boolean and (o.content <> excluded.content or o.status = 'refused');
  end loop;
end $$;

create function golare_is_ready(message outbound, now_ms bigint) returns boolean
language plpgsql stable as $$
begin
  return message.status = 'pending'
    and message.hold_until <= now_ms
    and (message.after_key is null or not exists (
      select from outbound
      where key = message.after_key and status in ('pending', 'sending') and message_id is null
    ));
end $$;

-- Someone who sits in another game too is told which group a DM is about.
create function golare_group_to_name(message outbound) returns text language plpgsql stable as $$
begin
  if message.chat_id < 0 or not exists (
    select from game_players where user_id = message.chat_id and seated and game_id <> message.game_id
  ) then
    return null;
  end if;
  return (select title from games join groups using (chat_id) where id = message.game_id);
end $$;

create function golare_next_release(now_ms bigint) returns bigint language plpgsql stable as $$
begin
  return (
    select min(hold_until) from outbound
    where status = 'pending' and hold_until > 0 and hold_until > now_ms);
end $$;

-- Marks up to `limit` rows as sending, one a chat. Chats are served by their most urgent row, but
-- each sends its oldest. Refreshes stand outside that order, and wait in the `thrifty` chats.
create function golare_claim_outbound(args jsonb) returns jsonb language plpgsql as $$
declare
  now_ms bigint := args->>'now';
  skipped bigint[] := golare_ids(args->'busy');
  thrifty bigint[] := golare_ids(args->'thrifty');
  crowd integer := args->>'crowd';
  last_priority integer := 3;
  candidate record;
  head outbound;
  claimed jsonb := '[]';
begin
  perform golare_check_lease(args);
  update outbound set status = 'dropped', error = 'expired', finished_at = now()
  where status = 'pending' and expires_at <= now_ms;

  if crowd is not null then
    perform from outbound where status = 'pending' and position > 0 and priority = 0
    offset crowd - 1 limit 1;
    last_priority := case when found then 2 else 3 end;
  end if;

  for candidate in
    select id, chat_id, priority from outbound o
    where status = 'pending' and position > 0 and priority <= last_priority
      and hold_until <= now_ms and chat_id <> all (skipped)
      and case when priority = 2 then chat_id <> all (thrifty) else not exists (
        select from outbound held
        where chat_id = o.chat_id and status = 'pending' and priority <> 2
          and position < o.position and hold_until > now_ms) end
    order by priority, position
  loop
    continue when candidate.chat_id = any (skipped);
    if candidate.priority = 2 then
      select * into head from outbound where id = candidate.id;
    else
      select * into head from outbound
      where chat_id = candidate.chat_id and status in ('pending', 'sending') and priority <> 2
      order by position limit 1;
    end if;
    continue when not found or not golare_is_ready(head, now_ms);

    update outbound set status = 'sending' where id = head.id and status = 'pending'
    returning * into head;
    continue when not found;
    skipped := skipped || head.chat_id;
    claimed := claimed || jsonb_build_object(
      'id', head.id, 'chatId', head.chat_id, 'threadId', head.thread_id, 'gameId', head.game_id,
      'content', head.content, 'revision', head.revision, 'messageId', head.message_id,
      'shownRevision', head.shown_revision, 'priority', head.priority, 'attempts', head.attempts,
      'queuedAt', head.queued_at, 'trace', head.trace, 'groupTitle', golare_group_to_name(head));
    exit when jsonb_array_length(claimed) >= (args->>'limit')::integer;
  end loop;

  return jsonb_build_object('rows', claimed, 'nextAt', golare_next_release(now_ms));
end $$;

-- Records how a call went:
--   shown    the message shows `revision`      retry    try again
--   pinned   it is pinned as `pinned` says     repost   the message is gone: send it anew
--   refused, dropped, parked                   no more tries
create function golare_finish_outbound(args jsonb) returns jsonb language plpgsql as $$
declare
  outcome text := args->>'outcome';
  o outbound;
begin
  perform golare_check_lease(args);
  -- A message that has arrived is recorded even if a belated call has given its row up as a stray.
  select * into o from outbound
  where id = (args->>'id')::bigint and (status = 'sending'
    or outcome = 'shown' and message_id is null and status in ('pending', 'dropped'))
  for update;
  if not found then
    return 'null';
  end if;

  o.error := args->>'error';
  o.status := case when outcome in ('refused', 'dropped', 'parked') then outcome else 'pending' end;
  if outcome = 'retry' then
    o.attempts := o.attempts + (args->>'attempts')::integer;
  elsif outcome = 'repost' or o.chat_id <> (args->>'chatId')::bigint and o.content ? 'buttons' then
    -- The second case: the group moved during the call, and its buttons must follow.
    o.message_id := null;
    o.pinned := false;
  else
    o.settled_at := coalesce(o.settled_at, (args->>'now')::bigint);
    if outcome = 'shown' then
      o.message_id := case when o.chat_id = (args->>'chatId')::bigint then args->>'messageId' end;
      o.shown_revision := args->>'revision';
      update whispers set delivered = true where key = o.key;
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
    return 'null';
  end if;
  update outbound
  set status = o.status, message_id = o.message_id, shown_revision = o.shown_revision,
      pinned = o.pinned, position = o.position, attempts = o.attempts, error = o.error,
      settled_at = o.settled_at,
      content = case when author_id is not null and o.status <> 'pending'
        then '{"v": 1, "text": ""}' else content end,
      finished_at = case when o.status <> 'pending' then now() end
  where id = o.id;
  return 'null';
end $$;

-- Settles the rows of unknown outcome: gossip is dropped, and the rest is sent again.
create function golare_recover_outbound(args jsonb) returns jsonb language plpgsql as $$
begin
  perform golare_check_lease(args);
  update outbound
  set status = case when priority = 3 then 'dropped' else 'pending' end,
      finished_at = case when priority = 3 then now() end,
      error = 'unknown outcome'
  where status = 'sending' and chat_id <> 0 and id <> all (golare_ids(args->'inFlight'));
  return 'null';
end $$;

-- The forum topic is gone, so the game goes on in the group itself.
create function golare_leave_thread(args jsonb) returns jsonb language plpgsql as $$
declare
  chat bigint := args->>'chatId';
  thread bigint := args->>'threadId';
  game text;
begin
  perform golare_check_lease(args);
  update games set thread_id = null
  where chat_id = chat and thread_id = thread and status <> 'ended'
  returning id into game;
  update outbound set thread_id = null
  where chat_id = chat and thread_id = thread and status in ('pending', 'sending');
  perform golare_repost_live_messages(game, chat, thread);
  return 'null';
end $$;

-- A game's messages in a chat or topic are out of reach. Those with buttons or a pin are sent anew,
-- as is any other at its next revision.
create function golare_repost_live_messages(game text, chat bigint, thread bigint) returns void
language plpgsql as $$
begin
  update outbound
  set message_id = null, pinned = false, thread_id = null,
      status = case when content ?| array['buttons', 'pinned'] then 'pending' else 'sent' end,
      settled_at = case when content ? 'buttons' then null else settled_at end
  where game_id = game and chat_id = chat and message_id is not null
    and status in ('pending', 'sent') and (thread is null or thread_id = thread or status = 'pending');
end $$;

-- The bot is out of the chat: nothing more is tried there.
create function golare_silence_chat(args jsonb) returns jsonb language plpgsql as $$
begin
  perform golare_check_lease(args);
  delete from outbound
  where chat_id = (args->>'chatId')::bigint and status = 'pending'
    and (game_id is null or author_id is not null);
  update outbound
  set status = 'refused', error = 'out of the chat', finished_at = now(),
      settled_at = coalesce(settled_at, (args->>'now')::bigint)
  where chat_id = (args->>'chatId')::bigint and status = 'pending';
  return 'null';
end $$;
