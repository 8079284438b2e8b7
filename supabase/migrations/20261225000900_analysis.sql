create function golare_line_json(line player_messages) returns jsonb language sql stable as $$
  select jsonb_build_object(
    'id', line.id, 'userId', line.user_id, 'round', line.round, 'at', line.at, 'text', line.text,
    'replyTo', line.reply_to, 'mentions', line.mentions, 'reading', line.reading,
    'relabelled', line.relabelled)
$$;

-- Everyone who has had a seat, with their newest username and since when they have been heard.
create function golare_people_json(game games) returns jsonb language plpgsql stable as $$
begin
  return (
    select coalesce(jsonb_agg(jsonb_build_object(
      'userId', p.user_id,
      'username', (select username from players where user_id = p.user_id),
      'heardSince', (
        select greatest(c.since, case when p.seated then p.since end, game.heard_since)
        from consents c where c.chat_id = game.chat_id and c.user_id = p.user_id and c.listen)
    ) order by p.user_id), '[]')
    from game_players p where p.game_id = game.id);
end $$;

-- The lines that are still stored, grouped by game.
create function golare_load_lines(args jsonb) returns jsonb language plpgsql stable as $$
declare
  ids bigint[] := golare_ids(args->'ids');
begin
  return (
    select coalesce(jsonb_agg((
      select jsonb_build_object(
        'gameId', g.id, 'state', g.state, 'people', golare_people_json(g), 'erasures', g.erasures,
        'lines', batch.lines)
      from games g where g.id = batch.game_id
    )), '[]')
    from (
      select game_id, jsonb_agg(golare_line_json(m) order by id) as lines from player_messages m
      where id = any (ids) group by game_id
    ) batch);
end $$;

-- All that Guzman knows of a game, from one snapshot.
create function golare_load_scene(args jsonb) returns jsonb language plpgsql stable as $$
begin
  return (
    select jsonb_build_object(
      'gameId', g.id, 'state', g.state, 'people', golare_people_json(g), 'erasures', g.erasures,
      'context', g.guzman_context, 'seed', g.seed, 'hearing', g.heard_since is not null,
      'unheardRounds', g.unheard_rounds,
      'lines', (
        select coalesce(jsonb_agg(golare_line_json(m) order by id), '[]')
        from player_messages m where game_id = g.id),
      'counters', (
        select coalesce(jsonb_agg(jsonb_build_object(
          'v', v, 'userId', user_id, 'round', round, 'counter', counter) order by user_id, round), '[]')
        from player_counters where game_id = g.id),
      'whispers', (
        select coalesce(jsonb_agg(jsonb_build_object(
          'key', key, 'userId', user_id, 'round', round, 'plan', plan, 'text', text,
          'delivered', delivered) order by planned_at, key), '[]')
        from whispers where game_id = g.id),
      'remarks', (
        select coalesce(jsonb_agg(jsonb_build_object('key', key, 'plan', plan, 'at', at) order by at), '[]')
        from remarks where game_id = g.id),
      'usedLines', array(select line from used_lines where game_id = g.id order by line))
    from games g where g.id = args->>'gameId');
end $$;

-- The same sum as `addCounters` in the behavior package.
create function golare_add_counters(a jsonb, b jsonb) returns jsonb language plpgsql immutable as $$
begin
  return a || (
    select coalesce(jsonb_object_agg(key, case
      when not a ? key then value
      when key = 'firstAt' then least(a->key, value)
      when key = 'lastAt' then greatest(a->key, value)
      when value in ('{}', '0') then a->key
      when a->key = '{}' then value
      when jsonb_typeof(value) = 'object' then golare_add_counters(a->key, value)
      else to_jsonb((a->key)::numeric + value::numeric) end), '{}')
    from jsonb_each(b));
end $$;

-- Stores the readings of lines, adds what they count for, and trims their writers' rings.
create function golare_apply_tally(tally jsonb) returns void language plpgsql as $$
begin
  update player_messages m
  set reading = r.reading, relabelled = r.relabelled
  from jsonb_to_recordset(tally->'readings') as r (id bigint, reading jsonb, relabelled boolean)
  where m.id = r.id;

  insert into player_counters as old (game_id, user_id, round, counter)
  select * from jsonb_to_recordset(tally->'counters')
    as c ("gameId" text, "userId" bigint, round integer, counter jsonb)
  on conflict (game_id, user_id, round) do update
  set counter = golare_add_counters(old.counter, excluded.counter);

  delete from player_messages where id = any (array(
    select surplus.id
    from jsonb_to_recordset(tally->'counters') as c ("gameId" text, "userId" bigint)
    cross join lateral (
      select id from player_messages
      where game_id = c."gameId" and user_id = c."userId" and reading is not null
      order by id desc offset 10
    ) surplus));
end $$;
