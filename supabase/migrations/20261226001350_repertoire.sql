-- What a group has heard of Guzman's written lines, so that he does not repeat himself.

-- A row outlives its game. It names no player, and holds only the fingerprints of templates.
create table heard_lines (
  chat_id bigint not null references groups on update cascade on delete cascade,
  game_id text not null,
  opened_at timestamptz not null,
  fingerprints text[] not null,
  primary key (chat_id, game_id)
);

-- The same as `fingerprintOf` in packages/voice.
create function golare_fingerprint(line text) returns text language sql immutable as $$
  select left(md5(line), 8)
$$;

insert into heard_lines
select chat_id, id, created_at, array_agg(golare_fingerprint(line) order by line)
from games join used_lines on game_id = id group by id;

create function golare_spend_lines(game games, lines text[]) returns void language plpgsql as $$
declare
  -- The running game and those before it. A line that is older counts as new again.
  games_kept constant integer := 16;
begin
  if cardinality(lines) = 0 then
    return;
  end if;
  insert into used_lines (game_id, line) select game.id, unnest(lines);
  insert into heard_lines as old
  values (game.chat_id, game.id, game.created_at,
    array(select golare_fingerprint(line) from unnest(lines) line order by line))
  on conflict (chat_id, game_id) do update set fingerprints = old.fingerprints || excluded.fingerprints;
  delete from heard_lines where chat_id = game.chat_id and game_id in (
    select game_id from heard_lines where chat_id = game.chat_id
    order by opened_at desc offset games_kept);
end $$;

-- For each fingerprint, how many games before this one it was last heard.
create function golare_heard_before_json(game games) returns jsonb language plpgsql stable as $$
begin
  return (
    select coalesce(jsonb_object_agg(fingerprint, games_ago), '{}') from (
      select fingerprint, min(games_ago) as games_ago
      from (
        select fingerprints, row_number() over (order by opened_at desc) as games_ago
        from heard_lines
        where chat_id = game.chat_id and game_id <> game.id and opened_at <= game.created_at
      ) earlier, unnest(fingerprints) fingerprint
      group by fingerprint) latest);
end $$;

create or replace function golare_apply_words(game games, effects jsonb, args jsonb) returns void
language plpgsql as $$
declare
  now_ms bigint := args->>'now';
  worded jsonb := effects->'whisperText';
  remark jsonb := effects->'remark';
  reword jsonb := effects->'reword';
begin
  insert into whispers (key, game_id, user_id, round, trigger, plan, planned_at)
  select w.key, game.id, w."userId", w.round, w.trigger, w.plan, now_ms
  from jsonb_to_recordset(effects->'whispers')
    as w (key text, "userId" bigint, round integer, trigger text, plan jsonb);
  update whispers set text = worded->>'text', source = worded->>'source'
  where key = worded->>'key' and text is null;
  insert into remarks (key, game_id, plan, at, text, source)
  select remark->>'key', game.id, remark->'plan', now_ms, remark->>'text', remark->>'source'
  where remark is not null
  on conflict do nothing;

  -- Too late once the sender has claimed the row: a resend must repeat the same words.
  update outbound
  set content = jsonb_set(content, '{text}', reword->'text'),
      hold_until = least(hold_until, (reword->>'releaseAt')::bigint)
  where key = reword->>'key' and status = 'pending' and message_id is null and error is null;
  if reword is null or found then
    perform golare_spend_lines(game, array(
      select distinct jsonb_array_elements_text(effects->'usedLines')));
  end if;

  -- The game may have ended while the gossip was being worded.
  perform golare_add_messages(game, case when game.status <> 'ended' then effects->'messages'
    else jsonb_path_query_array(effects, '$.messages[*] ? (@.priority != "gossip")') end, args);
end $$;
