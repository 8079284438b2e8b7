-- A group's record: how each person came out of each finished game.

alter table groups add season integer not null default 1;

-- Null until they have answered. Their results then last only as long as a finished game does.
alter table consents add keeps_record boolean;

-- A row names one person only, so deleting it also takes them out of others' partners and grudges.
create table results (
  -- It outlives its game.
  game_id text not null,
  user_id bigint not null,
  chat_id bigint not null,
  season integer not null,
  name text not null,
  side text not null check (side in ('ligan', 'aina')),
  won boolean not null,
  -- The rounds in which they went on the job, and those in which their Gola counted.
  jobs integer[] not null,
  golade integer[] not null,
  title text,
  -- A copy of the person's yes, so that pruning reads only the rows that it may delete.
  kept boolean not null,
  recorded_at timestamptz not null default now(),
  primary key (game_id, user_id),
  foreign key (chat_id, user_id) references consents on update cascade on delete cascade
);
create index results_by_season on results (chat_id, season);
create index results_by_person on results (user_id, chat_id, recorded_at);
create index results_by_time on results (chat_id, recorded_at);
create index results_lapsing on results (recorded_at) where not kept;

create function golare_record_results(game games, given jsonb) returns void language plpgsql as $$
begin
  insert into results (game_id, user_id, chat_id, season, name, side, won, jobs, golade, title, kept)
  select game.id, c.user_id, c.chat_id, (select season from groups where chat_id = game.chat_id),
    r.name, r.side, r.won, r.jobs, r.golade, r.title, c.keeps_record is true
  from jsonb_to_recordset(given) as r (
    "userId" bigint, name text, side text, won boolean, jobs integer[], golade integer[], title text)
  join consents c on c.chat_id = game.chat_id and c.user_id = r."userId"
  where c.keeps_record is not false
  -- Waits out an answer that is being stored, so that a no leaves no row behind.
  for share of c
  on conflict do nothing;
end $$;

create or replace function golare_consents_of(args jsonb) returns jsonb language sql stable as $$
  select coalesce(jsonb_agg(jsonb_build_object(
    'chatId', chat_id, 'title', title, 'listen', listen, 'keepsRecord', keeps_record
  ) order by since, chat_id), '[]')
  from consents join groups using (chat_id) where user_id = (args->>'userId')::bigint
$$;

-- Takes a person out of the record, in one group or in all.
create function golare_erase_record(person bigint, chat bigint) returns void language plpgsql as $$
declare
  -- Tasks in these games have read the person's results, and their runs hold a copy.
  readers text[] := array(
    select id from games
    where chat_id in (select chat_id from results where user_id = person and (chat is null or chat_id = chat))
      and (status <> 'ended' or exists (select from task_runs where game_id = games.id)));
  own jsonb := jsonb_build_array(jsonb_build_array(jsonb_build_object('userId', person)));
begin
  perform golare_lock_games(readers);
  update games set erasures = erasures + 1 where id = any (readers);
  delete from task_runs where game_id = any (readers) and run->'scene'->'earlierGames' @> own;
  update consents set keeps_record = false
  where user_id = person and (chat is null or chat_id = chat);
  delete from results where user_id = person and (chat is null or chat_id = chat);
end $$;

create function golare_answer_record(args jsonb) returns jsonb language plpgsql as $$
declare
  chat bigint := golare_current_chat((args->>'chatId')::bigint);
  person bigint := args->>'userId';
begin
  perform golare_check_lease(args);
  if (args->'keep')::boolean then
    update consents set keeps_record = true where chat_id = chat and user_id = person;
    update results set kept = true where user_id = person and chat_id = chat;
  else
    perform golare_erase_record(person, chat);
  end if;
  return 'null';
end $$;

create function golare_rename_in_record(args jsonb) returns jsonb language plpgsql as $$
begin
  perform golare_check_lease(args);
  update results set name = args->>'name'
  where user_id = (args->>'userId')::bigint and name <> args->>'name';
  return 'null';
end $$;

-- What some results of one person add up to, under their latest name.
create function golare_totals_json(own results[]) returns jsonb language plpgsql immutable as $$
begin
  return (
    select jsonb_build_object(
      'name', (array_agg(name order by recorded_at desc))[1],
      'games', count(*), 'wins', count(*) filter (where won),
      'sides', jsonb_build_object(
        'ligan', jsonb_build_object(
          'games', count(*) filter (where side = 'ligan'),
          'wins', count(*) filter (where side = 'ligan' and won)),
        'aina', jsonb_build_object(
          'games', count(*) filter (where side = 'aina'),
          'wins', count(*) filter (where side = 'aina' and won))),
      'titles', array(
        select jsonb_build_object('id', title, 'times', count(*)) from unnest(own)
        where title is not null group by title order by count(*) desc, max(recorded_at) desc))
    from unnest(own));
end $$;

-- The season that `number` names, or else the current one.
create function golare_load_season(args jsonb) returns jsonb language plpgsql stable as $$
declare
  chat bigint := golare_current_chat((args->>'chatId')::bigint);
  latest integer := coalesce((select season from groups where chat_id = chat), 1);
  wanted integer := coalesce((args->>'number')::integer, latest);
begin
  return jsonb_build_object(
    'number', wanted, 'current', latest,
    'won', (
      select jsonb_build_object(
        'ligan', count(distinct game_id) filter (where won = (side = 'ligan')),
        'aina', count(distinct game_id) filter (where won = (side = 'aina')))
      from results where chat_id = chat and season = wanted),
    'players', array(
      select golare_totals_json(array_agg(r)) from results r
      where chat_id = chat and season = wanted
      group by user_id order by min(recorded_at), user_id));
end $$;

-- Ends the season that `number` names, if it is the current one and has a game.
create function golare_close_season(args jsonb) returns jsonb language plpgsql as $$
begin
  perform golare_check_lease(args);
  update groups g set season = season + 1
  where chat_id = golare_current_chat((args->>'chatId')::bigint)
    and season = (args->>'number')::integer
    and exists (select from results where chat_id = g.chat_id and season = g.season);
  return 'null';
end $$;

create function golare_partners_json(person bigint, chat bigint) returns jsonb
language plpgsql stable as $$
begin
  return to_jsonb(array(
    select jsonb_build_object('games', count(*), 'wins', count(*) filter (where own.won), 'name', (
      select name from results where user_id = other.user_id and chat_id = chat
      order by recorded_at desc limit 1))
    from results own
    join results other on other.game_id = own.game_id and other.side = own.side
      and other.user_id <> person
    where own.user_id = person and own.chat_id = chat
    group by other.user_id order by min(other.recorded_at), other.user_id));
end $$;

-- A person's record in each group where they have one.
create function golare_load_own_records(args jsonb) returns jsonb language plpgsql stable as $$
declare
  person bigint := args->>'userId';
begin
  return to_jsonb(array(
    select golare_totals_json(array_agg(r)) || jsonb_build_object(
      'chatId', r.chat_id, 'title', (select title from groups where chat_id = r.chat_id),
      'partners', golare_partners_json(person, r.chat_id))
    from results r where user_id = person group by r.chat_id order by min(recorded_at)));
end $$;

-- What grudges are made of. The longest streak that Guzman tells of is three games.
create function golare_earlier_games_json(game games) returns jsonb language plpgsql stable as $$
begin
  return to_jsonb(array(
    select (
      select jsonb_agg(jsonb_build_object(
        'userId', user_id, 'side', side, 'won', won, 'jobs', jobs, 'golade', golade) order by user_id)
      from results where game_id = earlier.game_id)
    from (
      select distinct recorded_at, game_id from results
      where chat_id = game.chat_id and recorded_at <= game.created_at and game_id <> game.id
      order by recorded_at desc limit 3
    ) earlier
    order by recorded_at desc));
end $$;

-- The one commit of a command. Version 0 opens a game, and conflicts if the group has one.
create or replace function golare_commit_command(args jsonb) returns jsonb language plpgsql as $$
declare
  next jsonb := args->'game';
  expected integer := args->>'expectedVersion';
  now_ms bigint := args->>'now';
  settled_id bigint := args->>'settlesUpdate';
  ending boolean := next->>'status' = 'ended';
  game games;
begin
  perform golare_check_lease(args);
  if exists (select from receipts where command_id = args->>'commandId') then
    return '{"result": "duplicate"}';
  end if;
  -- A vote that is stored here is void if it has come before, or its player's later one has.
  if args ? 'storesVote' and (
    exists (select from updates where update_id = settled_id)
    or exists (select from updates where ballot = args->>'storesVote' and update_id > settled_id)
  ) then
    return '{"result": "void"}';
  end if;

  if expected = 0 then
    insert into groups (chat_id) values (golare_current_chat((args->'opening'->>'chatId')::bigint))
    on conflict do nothing;
    insert into games (
      id, chat_id, thread_id, version, state, status, round, phase, next_deadline, heard_since, seed
    ) values (
      next->>'id', golare_current_chat((args->'opening'->>'chatId')::bigint),
      (args->'opening'->>'threadId')::bigint, 1, next->'state', next->>'status', 0, next->>'phase',
      (next->>'nextDeadline')::bigint, now_ms, args->'opening'->>'seed'
    )
    on conflict do nothing
    returning * into game;
  else
    if ending then
      -- Waits out chat lines that are being stored, so that the purge sees them.
      perform from games where id = next->>'id' for update;
    end if;
    update games
    set version = version + 1, state = next->'state', status = next->>'status',
        round = (next->>'round')::integer, phase = next->>'phase',
        next_deadline = (next->>'nextDeadline')::bigint,
        unheard_rounds = case when heard_since is null and round <> (next->>'round')::integer
          then unheard_rounds || (next->>'round')::integer else unheard_rounds end,
        ended_at = case when ending then coalesce(ended_at, now()) end
    where id = next->>'id' and version = expected
    returning * into game;
  end if;
  if game.id is null then
    return '{"result": "conflict"}';
  end if;

  insert into receipts (command_id) values (args->>'commandId');
  insert into game_events (game_id, version, position, event, at)
  select game.id, game.version, position - 1, event, now_ms
  from jsonb_array_elements(args->'events') with ordinality as e (event, position);
  if ending then
    perform golare_close_game(game.id);
    perform golare_record_results(game, args->'results');
  else
    perform golare_seat_players(game.id, golare_ids(next->'players'), now_ms);
  end if;
  perform golare_add_messages(game, args->'messages', args);
  if args->'opening' ? 'alert' then
    perform golare_add_lobby_alerts(game, args);
  end if;
  if args ? 'storesVote' then
    insert into updates (update_id, status, ballot) values (settled_id, 'done', args->>'storesVote');
  else
    update updates set status = 'done', payload = null where update_id = settled_id;
  end if;

  return jsonb_build_object(
    'result', 'applied', 'tasks', golare_add_tasks(game.id, args->'tasks', args));
end $$;
