create function golare_load_player(args jsonb) returns jsonb language sql stable as $$
  select jsonb_build_object('reachable', reachable, 'dialog', dialog)
  from players where user_id = (args->>'userId')::bigint
$$;

-- They wrote in private, or unblocked the bot, so it can write to them.
create function golare_meet_player(args jsonb) returns jsonb language plpgsql as $$
begin
  perform golare_check_lease(args);
  insert into players (user_id, username, reachable)
  values ((args->>'userId')::bigint, args->>'username', true)
  on conflict (user_id) do update
  set username = excluded.username, reachable = true;
  return 'null';
end $$;

create function golare_lose_player(args jsonb) returns jsonb language plpgsql as $$
begin
  perform golare_check_lease(args);
  update players set reachable = false, dialog = null where user_id = (args->>'userId')::bigint;
  return 'null';
end $$;

create function golare_save_dialog(args jsonb) returns jsonb language plpgsql as $$
begin
  perform golare_check_lease(args);
  update players set dialog = nullif(args->'dialog', 'null')
  where user_id = (args->>'userId')::bigint;
  return 'null';
end $$;

create function golare_load_group(args jsonb) returns jsonb language sql stable as $$
  select jsonb_build_object('chatId', chat_id, 'title', title, 'settings', settings)
  from groups where chat_id = golare_current_chat((args->>'chatId')::bigint)
$$;

-- Changes only the settings that are given.
create function golare_save_group(args jsonb) returns jsonb language plpgsql as $$
declare
  chat bigint := golare_current_chat((args->>'chatId')::bigint);
begin
  perform golare_check_lease(args);
  insert into groups (chat_id) values (chat) on conflict do nothing;
  update groups
  set title = coalesce(args->>'title', title), settings = settings || coalesce(args->'settings', '{}')
  where chat_id = chat;
  return 'null';
end $$;

-- Notes whether the bot can hear a group's chat, and tells whether that is news to a live game.
create function golare_set_hearing(args jsonb) returns jsonb language plpgsql as $$
declare
  hearing boolean := args->'hearing';
begin
  perform golare_check_lease(args);
  update games
  set heard_since = case when hearing then (args->>'now')::bigint end,
      unheard_rounds = array(select distinct unnest(unheard_rounds || round))
  where chat_id = golare_current_chat((args->>'chatId')::bigint) and status <> 'ended'
    and (heard_since is not null) <> hearing;
  return to_jsonb(found);
end $$;

-- The group became a supergroup. Telegram says so up to three times; the first does the work.
create function golare_move_chat(args jsonb) returns jsonb language plpgsql as $$
declare
  old_id bigint := args->>'from';
  new_id bigint := args->>'to';
  game text;
begin
  perform golare_check_lease(args);
  perform from groups where chat_id = old_id for update;
  if found and not exists (select from games where chat_id = new_id) then
    delete from groups where chat_id = new_id;
    update groups set chat_id = new_id, former_chat_id = old_id where chat_id = old_id;
    select id into game from games where chat_id = new_id and status <> 'ended';
    perform golare_repost_live_messages(game, old_id, null);
    -- A call in flight is left for below, or its retry would edit by a message id of the old chat.
    update outbound set chat_id = new_id
    where game_id = game and chat_id = old_id and status <> 'sending';
  end if;
  update outbound set chat_id = new_id, message_id = null, pinned = false
  where chat_id = old_id and status in ('pending', 'sending');
  return 'null';
end $$;
