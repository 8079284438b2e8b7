-- Erases what was heard from a person, and all that was derived from it, in one group or in all.
create or replace function golare_erase_chat(person bigint, chat bigint) returns void language plpgsql as $$
declare
  game text;
begin
  update consents set nicknames = '{}' where user_id = person and (chat is null or chat_id = chat);
  for game in
    select g.id from game_players p join games g on g.id = p.game_id
    where p.user_id = person and (chat is null or g.chat_id = chat)
    order by g.id
  loop
    perform golare_lock_analysis(game);
    update games
    set erasures = erasures + 1,
        -- A mission that was worded ahead may retell what they wrote.
        guzman_context = (guzman_context - 'nextMission')
          #- array['playerNotes', person::text] #- array['behavioralHistory', person::text]
    where id = game;
    delete from player_messages where game_id = game and user_id = person;
    delete from player_counters where game_id = game and user_id = person;
    -- Each run holds all that Guzman knew of everyone.
    delete from task_runs where game_id = game;
    delete from signs_of_life where game_id = game and user_id = person;
    -- What others said about them is those others' own, and goes only when they ask to be forgotten.
    delete from player_statements
    where game_id = game and (user_id = person or chat is null and about = person::text);
    -- Their lines keep a copy of what they stated, which a tone model's correction would store again.
    update player_messages
    set relabelled = true, reading = jsonb_set(reading, '{statements}', jsonb_path_query_array(
      reading, '$.statements[*] ? (@.about != $id)', jsonb_build_object('id', person::text)))
    where game_id = game and chat is null
      and reading->'statements' @> jsonb_build_array(jsonb_build_object('about', person::text));
    delete from tips where game_id = game and (user_id = person or chat is null and about = person::text);
    delete from outbound where status = 'pending' and key in (
      select key from whispers where game_id = game and plan->'about' @> to_jsonb(person)
      union all
      select key from remarks where game_id = game and plan->'about' @> to_jsonb(person));
    delete from whispers where game_id = game and plan->'about' @> to_jsonb(person) and not delivered;
  end loop;
end $$;

-- Nicknames go with the last of a player's games in the group. These groups have just lost a game.
create function golare_erase_unused_nicknames(chats bigint[]) returns void language plpgsql as $$
begin
  update consents c set nicknames = '{}'
  where chat_id = any (chats) and nicknames <> '{}' and not exists (
    select from game_players p join games g on g.id = p.game_id
    where p.user_id = c.user_id and g.chat_id = c.chat_id);
end $$;

-- Deletes a bounded share of what has outlived its use, and tells whether there may be more.
create or replace function golare_prune(args jsonb) returns jsonb language plpgsql as $$
declare
  -- Longer than Telegram keeps an update, and shorter than the idle week after which ids restart.
  ids_before timestamptz := now() - (args->>'updateDays')::numeric * interval '1 day';
  work_before timestamptz := now() - (args->>'workDays')::numeric * interval '1 day';
  games_before timestamptz := now() - (args->>'gameDays')::numeric * interval '1 day';
  most integer := args->>'limit';
  counts bigint[];
  pruned_chats bigint[];
begin
  perform golare_erase_leavers();
  perform golare_lapse_dialogs(args);
  update updates set ballot = null where ballot is not null and created_at < now() - interval '10 minutes';
  delete from outbound where status = 'parked' and game_id is null and finished_at < work_before;
  delete from orders where expires_at < now() - interval '10 minutes';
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
        and status in ('sent', 'refused', 'dropped', 'parked') limit most))
    returning 1
  ), old_results as (
    delete from results where (game_id, user_id) in (
      select game_id, user_id from results where not kept and recorded_at < games_before limit most)
    returning 1
  )
  select array[
    (select count(*) from old_updates), (select count(*) from old_receipts),
    (select count(*) from old_results),
    (select count(*) from old_tasks), (select count(*) from old_messages)
  ] into counts;
  with old_games as (
    delete from games where id = any (array(select id from games where ended_at < games_before limit 50))
    returning chat_id
  )
  select array(select chat_id from old_games) into pruned_chats;
  perform golare_erase_unused_nicknames(pruned_chats);
  return to_jsonb(pruned_chats <> '{}' or most = any (counts));
end $$;
