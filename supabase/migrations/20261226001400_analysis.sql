-- What workers read of a game's chat.

create or replace function golare_line_json(line player_messages) returns jsonb language sql stable as $$
  select jsonb_build_object(
    'id', line.id, 'userId', line.user_id, 'round', line.round, 'at', line.at, 'text', line.text,
    'replyTo', line.reply_to, 'mentions', line.mentions, 'reading', line.reading,
    'relabelled', line.relabelled, 'phase', line.phase, 'messageKey', line.message_key,
    'answersKey', line.answers_key, 'toBot', line.to_bot, 'replaces', line.replaces)
$$;

-- Everyone who has had a seat, with their names and since when they have been heard. That is no
-- earlier than when they last took their seat back, since a silence before it may be the bot's own.
create or replace function golare_people_json(game games) returns jsonb language plpgsql stable as $$
declare
  once_covered jsonb := jsonb_path_query_array(game.state, '$.seats[*] ? (@.timesCovered > 0).userId');
begin
  return (
    select coalesce(jsonb_agg(jsonb_build_object(
      'userId', p.user_id,
      'username', (select username from players where user_id = p.user_id),
      'nicknames', coalesce(c.nicknames, '{}'),
      'heardSince', case when c.listen
        then greatest(c.since, case when p.seated then p.since end, game.heard_since,
          case when once_covered @> to_jsonb(p.user_id) then (
            select max(at) from game_events where game_id = game.id
              and event @> jsonb_build_object('type', 'seat_reclaimed', 'userId', p.user_id)) end
        ) end
    ) order by p.user_id), '[]')
    from game_players p
    left join consents c on c.chat_id = game.chat_id and c.user_id = p.user_id
    where p.game_id = game.id);
end $$;

-- The lines that a batch is read beside: the three before it, and those that it answers. An edit
-- may belong anywhere in the ring, and so gets all of it.
create function golare_context_json(game text, ids bigint[]) returns jsonb
language plpgsql stable as $$
declare
  lines_before constant integer := 3;
  first_id bigint := (select min(id) from unnest(ids) id);
begin
  return (
    select coalesce(jsonb_agg(golare_line_json(m) order by id), '[]') from player_messages m
    where id = any (array(
      (select latest.id from game_players p
      cross join lateral (
        select id from player_messages
        where game_id = game and user_id = p.user_id and id < first_id
        order by id desc limit lines_before
      ) latest
      where p.game_id = game order by latest.id desc limit lines_before)
      union
      select answered.id from player_messages line
      join player_messages answered on answered.game_id = game and answered.user_id = line.reply_to
        and answered.message_key = line.answers_key and answered.id < first_id
      where line.id = any (ids)
      union
      select id from player_messages
      where game_id = game and id < first_id and reading is not null
        and exists (select from player_messages where id = any (ids) and replaces is not null))));
end $$;

-- The lines that are still stored, grouped by game. The answer is json, which halves the work, since
-- jsonb copies every state again at each level.
drop function golare_load_lines;
create function golare_load_lines(args jsonb) returns json language plpgsql stable as $$
declare
  ids bigint[] := golare_ids(args->'ids');
begin
  return (
    select coalesce(json_agg((
      select json_build_object(
        'gameId', g.id, 'state', g.state, 'people', golare_people_json(g), 'erasures', g.erasures,
        'lines', batch.lines, 'contextLines', golare_context_json(g.id, batch.line_ids))
      from games g where g.id = batch.game_id
    )), '[]')
    from (
      select game_id, json_agg(golare_line_json(m) order by id) as lines, array_agg(id) as line_ids
      from player_messages m where id = any (ids) group by game_id
    ) batch);
end $$;

-- All that Guzman knows of a game, from one snapshot.
create or replace function golare_load_scene(args jsonb) returns jsonb language plpgsql stable as $$
declare
  -- Of each player, so that one who floods the chat cannot make a scene large.
  most_statements constant integer := 500;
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
      'statements', array(
        select jsonb_build_object(
          'userId', s.user_id, 'lineId', s.line_id, 'round', s.round, 'phase', s.phase, 'at', s.at,
          'kind', s.kind, 'about', s.about, 'value', s.value)
        from game_players p
        cross join lateral (
          select * from player_statements where game_id = g.id and user_id = p.user_id
          order by line_id desc, position desc limit most_statements
        ) s
        where p.game_id = g.id order by s.line_id, s.position),
      'signs', array(
        select jsonb_build_object('userId', nullif(user_id, 0), 'round', round, 'at', at)
        from signs_of_life where game_id = g.id order by user_id, round),
      'tips', array(select golare_tip_json(t) from tips t where game_id = g.id order by at, user_id),
      'earlierGames', golare_earlier_games_json(g),
      'milestones', array(
        select jsonb_build_object('type', event->'type', 'userId', event->'userId', 'at', at)
        from game_events
        where game_id = g.id and event->>'type' in ('round_opened', 'seat_reclaimed')
        order by version, position),
      'whispers', (
        select coalesce(jsonb_agg(jsonb_build_object(
          'key', key, 'userId', user_id, 'round', round, 'plan', plan, 'text', text,
          'delivered', delivered) order by planned_at, key), '[]')
        from whispers where game_id = g.id),
      'remarks', (
        select coalesce(jsonb_agg(jsonb_build_object('key', key, 'plan', plan, 'at', at) order by at), '[]')
        from remarks where game_id = g.id),
      'toneTokens', (
        select coalesce(sum(input_tokens), 0) from model_calls where game_id = g.id and purpose = 'tone'),
      'heardBefore', golare_heard_before_json(g),
      'usedLines', array(select line from used_lines where game_id = g.id order by line))
    from games g where g.id = args->>'gameId');
end $$;

-- True when another worker, an edit or an erasure has changed what the effects were derived from.
create or replace function golare_effects_are_stale(game text, effects jsonb) returns boolean
language plpgsql stable as $$
begin
  return exists (
    select from jsonb_each(effects->'erasures') seen
    where (select erasures from games where id = seen.key) is distinct from seen.value::integer
  ) or exists (
    select from used_lines
    where game_id = game and line in (select jsonb_array_elements_text(effects->'usedLines'))
  ) or exists (
    select from jsonb_array_elements(effects->'whispers') w
    join whispers on game_id = game and user_id = (w->>'userId')::bigint
      and round = (w->>'round')::integer
  ) or (
    effects ? 'remark'
    and (effects->'remark'->>'earlier')::integer <> (select count(*) from remarks where game_id = game)
  ) or exists (
    select from jsonb_to_recordset(effects->'tally'->'readings') as r (id bigint, relabelled boolean)
    where case when r.relabelled
      then (select relabelled from player_messages where id = r.id) or exists (
        select from player_messages where game_id = game and replaces->'id' = to_jsonb(r.id))
      else (select reading is null from player_messages where id = r.id) is not true end
  );
end $$;
