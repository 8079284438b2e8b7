create function golare_game_json(game games) returns jsonb language sql stable as $$
  select jsonb_build_object(
    'id', game.id, 'chatId', game.chat_id, 'version', game.version, 'state', game.state)
$$;

-- Follows an upgrade to a supergroup.
create function golare_current_chat(chat bigint) returns bigint language plpgsql stable as $$
begin
  return coalesce((select chat_id from groups where former_chat_id = chat), chat);
end $$;

create function golare_load_game(args jsonb) returns jsonb language plpgsql stable as $$
begin
  return (select golare_game_json(games) from games where id = args->>'id');
end $$;

create function golare_live_game_in_chat(args jsonb) returns jsonb language plpgsql stable as $$
begin
  return (
    select golare_game_json(games) from games
    where chat_id = golare_current_chat((args->>'chatId')::bigint) and status <> 'ended');
end $$;

create function golare_live_games_of(args jsonb) returns jsonb language plpgsql stable as $$
begin
  return (
    select coalesce(jsonb_agg(
      golare_game_json(g) || jsonb_build_object('title', groups.title) order by g.created_at, g.id
    ), '[]')
    from game_players p
    join games g on g.id = p.game_id
    join groups on groups.chat_id = g.chat_id
    where p.user_id = (args->>'userId')::bigint and p.seated);
end $$;

create function golare_has_receipt(args jsonb) returns jsonb language sql stable as $$
  select to_jsonb(exists (select from receipts where command_id = args->>'commandId'))
$$;

-- `promptedAt` is when the buttons of the phase had all arrived or been refused: null while some
-- are on their way, and 0 if it has none.
create function golare_due_games(args jsonb) returns jsonb language plpgsql stable as $$
declare
  now_ms bigint := args->>'now';
begin
  return jsonb_build_object(
    'due', (
      select coalesce(jsonb_agg(jsonb_build_object('id', g.id, 'phase', g.phase, 'promptedAt', (
        select case when bool_or(settled_at is null) then null else coalesce(max(settled_at), 0) end
        from outbound where game_id = g.id and gate = g.phase
      ))), '[]')
      from (
        select id, phase from games where next_deadline <= now_ms
        order by next_deadline limit (args->>'limit')::integer
      ) g),
    'nextAt', (select min(next_deadline) from games where next_deadline > now_ms));
end $$;

-- Keeps a game whose deadline fails from standing in the way of the others. The command may
-- have been committed after all, and then its later deadline stands.
create function golare_defer_game(args jsonb) returns jsonb language plpgsql as $$
begin
  perform golare_check_lease(args);
  update games set next_deadline = greatest(next_deadline, (args->>'until')::bigint)
  where id = args->>'id' and next_deadline is not null;
  return 'null';
end $$;

create function golare_seat_players(game text, players bigint[], now_ms bigint) returns void
language plpgsql as $$
begin
  update game_players set seated = not seated, since = now_ms
  where game_id = game and seated <> (user_id = any (players));
  insert into game_players (game_id, user_id, seated, since)
  select game, user_id, true, now_ms from unnest(players) user_id
  where user_id not in (select p.user_id from game_players p where p.game_id = game);
end $$;

-- However a game ends, its chat text and relayed text go in the same commit.
create function golare_close_game(game text) returns void language plpgsql as $$
begin
  delete from player_messages where game_id = game;
  delete from outbound where game_id = game and author_id is not null;
  update outbound set status = 'dropped', error = 'game over', finished_at = now()
  where game_id = game and status = 'pending' and priority = 3;
  update game_players set seated = false where game_id = game;
end $$;

-- The one commit of a command. Version 0 opens a game, and conflicts if the group has one.
create function golare_commit_command(args jsonb) returns jsonb language plpgsql as $$
declare
  next jsonb := args->'game';
  expected integer := args->>'expectedVersion';
  now_ms bigint := args->>'now';
  ending boolean := next->>'status' = 'ended';
  game games;
begin
  perform golare_check_lease(args);
  if exists (select from receipts where command_id = args->>'commandId') then
    return '{"result": "duplicate"}';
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
  else
    perform golare_seat_players(game.id, golare_ids(next->'players'), now_ms);
  end if;
  perform golare_add_messages(game, args->'messages', args);
  update updates set status = 'done', payload = null
  where update_id = (args->>'settlesUpdate')::bigint;

  return jsonb_build_object(
    'result', 'applied', 'tasks', golare_add_tasks(game.id, args->'tasks', args));
end $$;
