-- What /glom erases, and what has to wait.

-- Only a lobby names its opener, and a game that was dealt before schema 2.
create index games_by_opener on games ((state->>'openedBy')) where state->>'openedBy' is not null;

-- A group remembers who hosted its last game, since they may change its settings.
update groups set settings = settings || jsonb_build_object('lastHost', last.host)
from (
  select distinct on (chat_id) chat_id, state->'host' as host from games
  where status = 'ended' and state->>'host' is not null order by chat_id, ended_at desc
) last
where last.chat_id = groups.chat_id;

-- Finishes the erasures that had to wait for a game to end, or for its last messages to go out.
create or replace function golare_erase_leavers() returns void language plpgsql as $$
declare
  person bigint;
  chats bigint[];
begin
  with erased as (
    delete from games g
    where doomed and status = 'ended'
      and not exists (select from outbound where game_id = g.id and status in ('pending', 'sending'))
      and not exists (select from tasks where game_id = g.id and status in ('pending', 'running'))
    returning chat_id
  )
  select array(select chat_id from erased) into chats;
  perform golare_erase_unused_nicknames(chats);
  for person in
    delete from players p
    where leaving and not exists (select from game_players where user_id = p.user_id and seated)
    returning user_id
  loop
    update groups set settings = settings - 'lastHost'
    where chat_id in (select chat_id from consents where user_id = person)
      and settings->'lastHost' = to_jsonb(person);
    -- A parked reply may name them: a group's status, or the partners of someone else in it.
    delete from outbound where status = 'parked' and game_id is null and chat_id in (
      select unnest(array[chat_id, user_id]) from consents
      where chat_id in (select chat_id from consents where user_id = person));
    delete from consents where user_id = person;
  end loop;
  -- The answer to /glom may be parked too, after all else has gone.
  delete from outbound o where status = 'parked' and game_id is null and chat_id > 0
    and not exists (select from players where user_id = o.chat_id and not leaving);
end $$;

-- Tells whether all is gone. If not, a game names them until it has ended and fallen silent.
create or replace function golare_forget_player(args jsonb) returns jsonb language plpgsql as $$
declare
  person bigint := args->>'userId';
begin
  perform golare_check_lease(args);
  update consents set listen = false, since = (args->>'now')::bigint where user_id = person;
  perform golare_erase_chat(person, null);
  perform golare_erase_record(person, null);
  delete from lobby_alerts where user_id = person;
  delete from outbound where author_id = person and status <> 'sending'
    and game_id in (select game_id from game_players where user_id = person);
  delete from updates where status = 'parked'
    and jsonb_path_exists(payload, '$.**.id ? (@ == $id)', jsonb_build_object('id', person));
  -- An opener is only an id in the state, which nothing writes once the game has ended.
  update games set state = jsonb_set(state, '{openedBy}', 'null')
  where state->>'openedBy' = person::text and status = 'ended';
  update games set doomed = true where state->>'openedBy' = person::text;
  update games set doomed = true
  where id in (select game_id from game_players where user_id = person);
  insert into players (user_id, reachable, leaving) values (person, true, true)
  on conflict (user_id) do update set leaving = true, dialog = null;
  perform golare_erase_leavers();
  return to_jsonb(
    not exists (select from game_players where user_id = person)
    and not exists (select from games where state->>'openedBy' = person::text));
end $$;
