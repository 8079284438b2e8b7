-- Which groups may play, and what an operator sees of them and can do to them.

alter table groups add blocked boolean not null default false;
-- It has been told that it may not play.
alter table groups add turned_away boolean not null default false;

create function golare_load_group_access(args jsonb) returns jsonb language sql stable as $$
  select jsonb_build_object(
    'chatId', chat_id, 'formerChatId', former_chat_id, 'blocked', blocked, 'turnedAway', turned_away)
  from groups where chat_id = golare_current_chat((args->>'chatId')::bigint)
$$;

-- Tells a group that it may not play, unless it has been told. Tells whether it did.
create function golare_turn_group_away(args jsonb) returns jsonb language plpgsql as $$
begin
  perform golare_save_group(args);
  update groups set turned_away = true
  where chat_id = golare_current_chat((args->>'chatId')::bigint) and not turned_away;
  if not found then
    return 'false';
  end if;
  perform golare_add_messages(null, jsonb_build_array(args->'message'), args);
  return 'true';
end $$;

-- Sets `blocked`, if it is given. The group will be told anew if it is turned away again.
create function golare_set_group_access(args jsonb) returns jsonb language plpgsql as $$
begin
  perform golare_save_group(args);
  update groups set blocked = coalesce((args->'blocked')::boolean, blocked), turned_away = false
  where chat_id = golare_current_chat((args->>'chatId')::bigint);
  return 'null';
end $$;

-- Deletes all that is stored of a group, and the people who are known from nowhere else. The bill
-- stays. With `keepsAccess`, so do the ids and the flag that decide whether the group may play.
create function golare_erase_group(args jsonb) returns jsonb language plpgsql as $$
declare
  chat bigint := golare_current_chat((args->>'chatId')::bigint);
  erased groups;
  people bigint[];
begin
  perform golare_check_lease(args);
  perform golare_lock_analysis(id) from (select id from games where chat_id = chat order by id) own;
  people := array(
    select user_id from consents where chat_id = chat
    union select user_id from lobby_alerts where chat_id = chat
    union select user_id from games g join game_players on game_id = g.id where g.chat_id = chat);
  delete from games where chat_id = chat;
  delete from groups where chat_id = chat returning * into erased;
  if (args->'keepsAccess')::boolean and found then
    insert into groups (chat_id, former_chat_id, blocked, turned_away)
    values (chat, erased.former_chat_id, erased.blocked, erased.turned_away);
  end if;
  -- A parked reply to one of its people may name the group.
  delete from outbound where game_id is null
    and (chat_id in (chat, erased.former_chat_id) or status = 'parked' and chat_id = any (people));
  delete from updates where status = 'parked' and jsonb_path_query_first(payload, '$.**.chat.id')
    in (to_jsonb(chat), to_jsonb(erased.former_chat_id));
  delete from players p where user_id = any (people)
    and not exists (select from consents where user_id = p.user_id)
    and not exists (select from lobby_alerts where user_id = p.user_id)
    and not exists (select from game_players where user_id = p.user_id);
  return 'null';
end $$;

-- Posts a notice to each unfinished game that `contents` has the language of. Gives their number.
create function golare_announce(args jsonb) returns jsonb language plpgsql as $$
declare
  game games;
  told integer := 0;
begin
  perform golare_check_lease(args);
  for game in
    select * from games where status <> 'ended' and args->'contents' ? (state->>'language')
    for key share
  loop
    perform golare_add_messages(game, jsonb_build_array(jsonb_build_object(
      'key', concat_ws('/', game.id, args->>'trace'), 'priority', 'notice',
      'content', args->'contents'->(game.state->>'language'), 'expiresAt', args->'expiresAt')), args);
    told := told + 1;
  end loop;
  return to_jsonb(told);
end $$;

create function golare_list_groups(args jsonb) returns jsonb language sql stable as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'chatId', chat_id, 'formerChatId', former_chat_id, 'title', title, 'blocked', blocked,
    'turnedAway', turned_away, 'games', played.count, 'isPlaying', played.is_playing
  ) order by lower(title), chat_id), '[]')
  from groups
  cross join lateral (
    select count(*), coalesce(bool_or(status <> 'ended'), false) as is_playing
    from games where chat_id = groups.chat_id
  ) played
$$;

-- The unfinished games first, and then the newest. It reads no state, so it lists broken games too.
create function golare_list_games(args jsonb) returns jsonb language sql stable as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', id, 'chatId', chat_id, 'title', title, 'status', status, 'round', round,
    'heldFor', held_for, 'openedAt', created_at, 'endedAt', ended_at,
    'usd', (select coalesce(sum(usd), 0) from model_calls where game_id = listed.id)
  ) order by status = 'ended', created_at desc, id), '[]')
  from (
    select g.id, chat_id, title, status, round, held_for, created_at, ended_at
    from games g join groups using (chat_id)
    where (args->>'id' is null or g.id = args->>'id')
      and (args->>'chatIds' is null or args->'chatIds' @> to_jsonb(chat_id))
      and (args->>'status' is null or status = args->>'status'
        or args->>'status' = 'held' and held_for is not null)
    order by status = 'ended', created_at desc, g.id
    limit (args->>'limit')::integer
  ) listed
$$;
