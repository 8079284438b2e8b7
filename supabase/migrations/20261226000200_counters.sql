-- Counters are summed here but upgraded as they are read, so those of two versions are kept apart.
alter table player_counters drop constraint player_counters_pkey;
alter table player_counters add primary key (game_id, user_id, round, v);

-- Stores the readings and statements of lines, adds what they count for, and trims their writers' rings.
create or replace function golare_apply_tally(tally jsonb) returns void language plpgsql as $$
begin
  -- A model's reading takes the place of the first one.
  delete from player_statements s
  using jsonb_to_recordset(tally->'readings') as r (id bigint, relabelled boolean), player_messages m
  where r.relabelled and m.id = r.id
    and (s.game_id, s.user_id, s.line_id) = (m.game_id, m.user_id, m.id);

  with line as (
    update player_messages m
    set reading = r.reading, relabelled = r.relabelled
    from jsonb_to_recordset(tally->'readings') as r (id bigint, reading jsonb, relabelled boolean)
    where m.id = r.id
    returning m.*
  )
  insert into player_statements (
    game_id, user_id, line_id, position, message_key, round, phase, at, kind, about, value)
  select game_id, user_id, id, position, message_key, round, phase, at,
    said->>'kind', said->>'about', said->>'value'
  from line, jsonb_array_elements(reading->'statements') with ordinality as s (said, position);

  insert into player_counters as old (game_id, user_id, round, counter, v)
  select c.*, (tally->>'v')::integer from jsonb_to_recordset(tally->'counters')
    as c ("gameId" text, "userId" bigint, round integer, counter jsonb)
  on conflict (game_id, user_id, round, v) do update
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
