-- What cannot be read or stored is set aside alone.

create or replace function golare_game_json(game games) returns jsonb language sql stable as $$
  select jsonb_build_object(
    'id', game.id, 'chatId', game.chat_id, 'version', game.version, 'state', game.state,
    'isOver', game.status = 'ended', 'isSetAside', game.set_aside_at is not null)
$$;

-- Takes a game out of play until `retryAt`, and gives the people who sit in it.
create function golare_set_game_aside(args jsonb) returns jsonb language plpgsql as $$
begin
  perform golare_check_lease(args);
  update games
  set set_aside_at = (args->>'since')::bigint, next_deadline = (args->>'retryAt')::bigint
  where id = args->>'id' and status <> 'ended' and set_aside_at is null;
  return to_jsonb(array(select user_id from game_players where game_id = args->>'id' and seated));
end $$;

-- Gives the work that failed for want of this game a fresh start. Counting belongs to no one game,
-- and is known by its lines.
create function golare_unpark_tasks_of(game text) returns void language plpgsql as $$
begin
  update tasks set status = 'pending', attempts = 0, retry_at = 0
  where status = 'parked' and (game_id = game or exists (
    select from player_messages m
    where m.game_id = game and payload->'messageIds' @> to_jsonb(m.id)));
end $$;

-- Puts a game back in play. Its chat went unheard meanwhile, so nobody may be called silent for that.
create function golare_restore_game(args jsonb) returns jsonb language plpgsql as $$
begin
  perform golare_check_lease(args);
  update games
  set set_aside_at = null,
      heard_since = case when heard_since is not null then (args->>'now')::bigint end,
      unheard_rounds = array(select distinct unnest(unheard_rounds || round))
  where id = args->>'id' and status <> 'ended' and set_aside_at is not null;
  perform golare_unpark_tasks_of(args->>'id');
  return 'null';
end $$;

-- Ends a game that was set aside, without reading or changing its state. Its pins and buttons go,
-- and its group is told.
create function golare_discard_game(args jsonb) returns jsonb language plpgsql as $$
declare
  game text := args->>'id';
begin
  perform golare_check_lease(args);
  perform from games where id = game and status <> 'ended' and set_aside_at is not null for update;
  if found then
    update games set status = 'ended', version = version + 1, next_deadline = null, ended_at = now()
    where id = game;
    perform golare_unpark_tasks_of(game);
    update tasks
    set status = 'done', result = '{"summary": "Its game was ended unread"}', finished_at = now()
    where game_id = game and status <> 'done';
    perform golare_close_game(game);
    update outbound set status = 'dropped', error = 'game over', blocked = null, finished_at = now()
    where game_id = game and status = 'pending';
    update outbound set content = content - 'pinned', status = 'pending', finished_at = null
    where game_id = game and pinned and status <> 'sending';
    update outbound
    set content = content - 'buttons', revision = revision + 1, finished_at = null,
        status = case when status = 'sending' then status else 'pending' end
    where game_id = game and content ? 'buttons'
      and (status = 'sending' or message_id is not null and status <> 'refused');
    -- The game has ended, so its topic has to be named.
    perform golare_tell_chat(args || (
      select jsonb_build_object('threadId', thread_id) from games where id = game));
  end if;
  return 'null';
end $$;

-- Keeps only the id of an update that cannot be stored, and why.
create function golare_set_update_aside(args jsonb) returns jsonb language plpgsql as $$
begin
  perform golare_check_lease(args);
  insert into updates (update_id, status, error)
  values ((args->>'id')::bigint, 'parked', args->>'error')
  on conflict (update_id) do nothing;
  return 'null';
end $$;

-- Posts a notice, at most once a round where the chat has a game. Tells whether it did.
create function golare_tell_chat(args jsonb) returns jsonb language plpgsql as $$
declare
  chat bigint := golare_current_chat((args->>'chatId')::bigint);
  game games;
  notice text;
begin
  perform golare_check_lease(args);
  select * into game from games where chat_id = chat and status <> 'ended';
  notice := concat_ws('/', coalesce(game.id, chat::text), args->>'name', game.round);
  if exists (select from outbound where key = notice) then
    return 'false';
  end if;
  perform golare_add_messages(game, jsonb_build_array(jsonb_build_object(
    'key', notice, 'content', args->'content', 'priority', 'notice',
    'chatId', case when game.id is null then chat end, 'threadId', args->'threadId')), args);
  return 'true';
end $$;
