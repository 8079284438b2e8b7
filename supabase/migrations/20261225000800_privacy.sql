create function golare_consents_of(args jsonb) returns jsonb language sql stable as $$
  select coalesce(jsonb_agg(
    jsonb_build_object('chatId', chat_id, 'title', title, 'listen', listen) order by since, chat_id
  ), '[]')
  from consents join groups using (chat_id) where user_id = (args->>'userId')::bigint
$$;

-- Erases what was heard from a person, and all that was derived from it, in one group or in all.
create function golare_erase_chat(person bigint, chat bigint) returns void language plpgsql as $$
declare
  game text;
begin
  for game in
    select g.id from game_players p join games g on g.id = p.game_id
    where p.user_id = person and (chat is null or g.chat_id = chat)
    order by g.id
  loop
    perform golare_lock_analysis(game);
    update games
    set erasures = erasures + 1,
        guzman_context = guzman_context
          #- array['playerNotes', person::text] #- array['behavioralHistory', person::text]
    where id = game;
    delete from player_messages where game_id = game and user_id = person;
    delete from player_counters where game_id = game and user_id = person;
    delete from outbound where status = 'pending' and key in (
      select key from whispers where game_id = game and plan->'about' @> to_jsonb(person)
      union all
      select key from remarks where game_id = game and plan->'about' @> to_jsonb(person));
    delete from whispers where game_id = game and plan->'about' @> to_jsonb(person) and not delivered;
  end loop;
end $$;

-- Makes workers and erasures take turns on a game, without holding up its commands.
create function golare_lock_analysis(game text) returns void language sql as $$
  select pg_advisory_xact_lock(hashtextextended('golare/' || game, 0))
$$;

create function golare_save_consent(args jsonb) returns jsonb language plpgsql as $$
declare
  chat bigint := golare_current_chat((args->>'chatId')::bigint);
  person bigint := args->>'userId';
begin
  perform golare_check_lease(args);
  insert into consents as c (chat_id, user_id, listen, since)
  select chat_id, person, (args->'listen')::boolean, (args->>'now')::bigint
  from groups where chat_id = chat
  on conflict (chat_id, user_id) do update set listen = excluded.listen, since = excluded.since
  where c.listen <> excluded.listen;
  if (args->'listen')::boolean then
    update players set leaving = false where user_id = person and leaving;
  elsif found then
    perform golare_erase_chat(person, chat);
  end if;
  return 'null';
end $$;

-- Finishes the erasures that had to wait for a game to end, or for its last messages to go out.
create function golare_erase_leavers() returns void language plpgsql as $$
begin
  delete from games g
  where doomed and status = 'ended'
    and not exists (select from outbound where game_id = g.id and status in ('pending', 'sending'))
    and not exists (select from tasks where game_id = g.id and status in ('pending', 'running'));
  with gone as (
    delete from players p
    where leaving and not exists (select from game_players where user_id = p.user_id and seated)
    returning user_id
  )
  delete from consents where user_id in (select user_id from gone);
end $$;

-- Tells whether all is gone, or a seat keeps the rest of their record until its game ends.
create function golare_forget_player(args jsonb) returns jsonb language plpgsql as $$
declare
  person bigint := args->>'userId';
begin
  perform golare_check_lease(args);
  update consents set listen = false, since = (args->>'now')::bigint where user_id = person;
  perform golare_erase_chat(person, null);
  delete from outbound where author_id = person and status <> 'sending'
    and game_id in (select game_id from game_players where user_id = person);
  delete from updates where status = 'parked'
    and jsonb_path_exists(payload, '$.update.*.from.id ? (@ == $id)', jsonb_build_object('id', person));
  update games set doomed = true
  where id in (select game_id from game_players where user_id = person);
  insert into players (user_id, reachable, leaving) values (person, true, true)
  on conflict (user_id) do update set leaving = true, dialog = null;
  perform golare_erase_leavers();
  return to_jsonb(not exists (select from players where user_id = person));
end $$;
