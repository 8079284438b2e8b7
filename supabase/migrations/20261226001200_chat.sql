-- What is kept of a group's chat: its lines, what they state, and signs of life.

alter table player_messages
  -- Telegram's chat and message ids, of the line and of the one that it answers.
  add message_key text,
  add answers_key text,
  -- The game's phase when the line was written. Lines stored before schema 2 have none.
  add phase text,
  add to_bot boolean not null default false,
  -- For an edit, what its earlier words were counted as, or "unknown" if they had left the ring.
  add replaces jsonb;

-- What a line stated, without its words. It outlives the line, and goes with the counters.
create table player_statements (
  game_id text not null references games on delete cascade,
  user_id bigint not null,
  line_id bigint not null,
  position integer not null,
  message_key text,
  round integer not null,
  phase text,
  at bigint not null,
  kind text not null,
  -- A user id, or `seat-N` for a stand-in.
  about text,
  value text,
  primary key (game_id, user_id, line_id, position)
);

-- When a player last showed up in a round without a line: a voice note, a reaction, a short "ja".
-- User 0 is whoever writes anonymously.
create table signs_of_life (
  game_id text not null references games on delete cascade,
  user_id bigint not null,
  round integer not null,
  at bigint not null,
  primary key (game_id, user_id, round)
);

-- The phase key of a game at an earlier moment, from its events.
create function golare_phase_at(game text, moment bigint) returns text language plpgsql stable as $$
declare
  steps constant jsonb := '{
    "nomination_opened": "nomination", "vote_opened": "vote", "actions_opened": "actions",
    "actions_closed": "reveal", "round_revealed": "interlude", "last_chance_opened": "last_chance"}';
  step text;
  opening jsonb;
begin
  for opening in
    select event from game_events
    where game_id = game and at <= moment and steps ? (event->>'type')
    order by version desc, position desc
  loop
    step := coalesce(step, steps->>(opening->>'type'));
    if opening ? 'attempt' then
      return format('r%sa%s:%s', opening->'round', opening->'attempt', step);
    end if;
  end loop;
  return 'r0a0:lobby';
end $$;

create function golare_round_of(phase text) returns integer language sql immutable as $$
  select substr(split_part(phase, 'a', 1), 2)::integer
$$;

-- When a game last changed. What was written since then belongs to the phase that it is in.
create function golare_changed_at(game text) returns bigint language plpgsql stable as $$
begin
  return coalesce((
    select at from game_events where game_id = game order by version desc, position desc limit 1), 0);
end $$;

-- The people who have left a game. They may take their seats back, and are not heard until they do.
create function golare_who_left(state jsonb) returns bigint[] language sql immutable as $$
  select golare_ids(jsonb_path_query_array(
    state, '$.seats[*] ? (@.cover == "left" || @.cover == "left_group").userId'))
$$;

-- Stores the lines of seated, consenting players, and gives their ids. Anyone else's line, and any
-- mention of a non-player, is forgotten here.
create or replace function golare_capture_lines(lines jsonb) returns jsonb language plpgsql as $$
declare
  -- With the workers away, one member's flood stops being stored at this many lines.
  most_waiting constant integer := 2000;
  ids bigint[];
  edits bigint[];
begin
  with line as (
    select * from rows from (jsonb_to_recordset(lines) as (
      "chatId" bigint, "userId" bigint, username text, at bigint, text text, "replyTo" bigint,
      mentions bigint[], "messageKey" text, "answersKey" text, "toBot" boolean, edited boolean
    )) with ordinality
  ), speaker as (
    select s."chatId", s."userId", s.username, heard.*
    from (
      select distinct on ("chatId", "userId") "chatId", "userId", username from line
      order by "chatId", "userId", ordinality desc
    ) s
    cross join lateral (
      select g.id as game_id, split_part(g.phase, '/', 1) as phase,
        golare_changed_at(g.id) as changed_at, golare_who_left(g.state) as away,
        array(select user_id from game_players where game_id = g.id and seated) as seated
      from games g
      join consents c on c.chat_id = g.chat_id and c.user_id = s."userId" and c.listen
      where g.chat_id = golare_current_chat(s."chatId") and g.status <> 'ended'
        -- No worker could count a line of a game that cannot be read.
        and g.set_aside_at is null
      -- The game's end and a withdrawn consent wait for these locks, and taps do not.
      for key share of g for share of c
    ) heard
    where s."userId" = any (heard.seated) and s."userId" <> all (heard.away)
      and most_waiting > (
        select count(*) from player_messages where game_id = heard.game_id and user_id = s."userId")
  ), renamed as (
    update players p set username = s.username from speaker s
    where p.user_id = s."userId" and p.username is distinct from s.username
  ), stored as (
    insert into player_messages (
      game_id, user_id, round, phase, at, text, reply_to, answers_key, mentions, message_key, to_bot,
      replaces)
    select s.game_id, l."userId", golare_round_of(written.phase), written.phase, l.at, l.text,
      case when l."replyTo" = any (s.seated) then l."replyTo" end,
      l."answersKey",
      array(select unnest(l.mentions) intersect select unnest(s.seated)),
      l."messageKey", coalesce(l."toBot", false), case when l.edited then '"unknown"'::jsonb end
    from line l join speaker s using ("chatId", "userId")
    cross join lateral (
      select case when l.at >= s.changed_at then s.phase else golare_phase_at(s.game_id, l.at) end
    ) written (phase)
    order by l.ordinality
    returning id, replaces
  )
  select array_agg(id order by id), array_agg(id) filter (where replaces is not null)
  into ids, edits from stored;
  if edits is not null then
    perform golare_apply_edits(edits);
  end if;
  return to_jsonb(ids);
end $$;

-- Puts each newly stored edit in the place of its earlier words, whose statements go at once. The
-- worker that counts the edit takes back what those words were counted as.
create function golare_apply_edits(ids bigint[]) returns void language plpgsql as $$
declare
  edit player_messages;
  earlier player_messages;
begin
  perform golare_lock_analysis(game_id) from (
    select distinct game_id from player_messages where id = any (ids) order by game_id) edited;
  for edit in select * from player_messages where id = any (ids) order by id loop
    select * into earlier from player_messages
    where game_id = edit.game_id and user_id = edit.user_id and id < edit.id
      and message_key = edit.message_key;
    -- Telegram also reports edits that change no word, and a line from before the consent stays unread.
    if earlier.text = edit.text or earlier.id is null and edit.at < (
      select greatest(c.since, p.since) from game_players p
      join games g on g.id = p.game_id
      join consents c on c.chat_id = g.chat_id and c.user_id = p.user_id
      where p.game_id = edit.game_id and p.user_id = edit.user_id
    ) then
      delete from player_messages where id = edit.id;
      continue;
    end if;

    delete from player_statements
    where game_id = edit.game_id and user_id = edit.user_id and message_key = edit.message_key;
    continue when earlier.id is null;
    delete from player_messages where id = earlier.id;
    update player_messages
    set at = earlier.at, round = earlier.round, phase = earlier.phase, replaces = case
      when earlier.reading is null or earlier.replaces = '"unknown"' then earlier.replaces
      else jsonb_build_object(
        'id', earlier.id, 'reading', earlier.reading - 'statements',
        'characters', char_length(earlier.text),
        'exclamations', sign(strpos(earlier.text, '!')), 'questions', sign(strpos(earlier.text, '?')))
      end
    where id = edit.id;
  end loop;
end $$;

-- Notes the time of each sign from a seated, consenting player, or from someone anonymous.
create function golare_capture_signs(signs jsonb) returns void language plpgsql as $$
declare
  anonymous constant bigint := 0;
begin
  insert into signs_of_life as old (game_id, user_id, round, at)
  select g.id, coalesce(s."userId", anonymous), golare_round_of(
    case when s.at >= golare_changed_at(g.id) then g.phase else golare_phase_at(g.id, s.at) end
  ), max(s.at)
  from jsonb_to_recordset(signs) as s ("chatId" bigint, "userId" bigint, at bigint)
  cross join lateral (
    select id, chat_id, phase, state from games
    where chat_id = golare_current_chat(s."chatId") and status <> 'ended' for key share
  ) g
  where s."userId" is null
    or exists (select from game_players where game_id = g.id and user_id = s."userId" and seated)
    and s."userId" <> all (golare_who_left(g.state))
    and exists (
      select from consents where chat_id = g.chat_id and user_id = s."userId" and listen for share)
  group by 1, 2, 3
  on conflict (game_id, user_id, round) do update set at = greatest(old.at, excluded.at);
end $$;

-- A digest that one person's taps on one ballot share. It is cleared once no such tap can still come.
alter table updates add ballot text;
create index updates_by_ballot on updates (ballot) where ballot is not null;

-- Makes a batch of updates durable. One with a `payload` waits to be handled, one with a `line` or
-- a `sign` is chat, and of any other only the id is kept. Gives the ids that were new, except for
-- a vote that its player's later one has overtaken, as can happen under a webhook.
create or replace function golare_ingest_updates(args jsonb) returns jsonb language plpgsql as $$
declare
  fresh bigint[];
  lines jsonb;
  signs jsonb;
  line_ids jsonb;
begin
  perform golare_check_lease(args);
  with added as (
    insert into updates (update_id, status, payload, ballot)
    select (u->>'id')::bigint, case when u ? 'payload' then 'pending' else 'done' end, u->'payload',
      u->>'ballot'
    from jsonb_array_elements(args->'updates') u
    on conflict (update_id) do nothing
    returning update_id
  )
  select array(select update_id from added) into fresh;

  if args @? '$.updates.ballot' then
    with overtaken as (
      update updates older set status = 'done', payload = null
      where update_id = any (fresh) and exists (
        select from updates
        where ballot = older.ballot and update_id > older.update_id and position < older.position)
      returning update_id
    )
    select array(select id from unnest(fresh) id where id not in (select * from overtaken)) into fresh;
  end if;

  select jsonb_agg(u->'line') filter (where u ? 'line'), jsonb_agg(u->'sign') filter (where u ? 'sign')
  into lines, signs
  from jsonb_array_elements(args->'updates') u where (u->>'id')::bigint = any (fresh);
  if signs is not null then
    perform golare_capture_signs(signs);
  end if;
  if lines is not null then
    line_ids := golare_capture_lines(lines);
  end if;

  return jsonb_build_object('fresh', fresh, 'tasks',
    case when line_ids is null then '[]' else golare_queue_counting(line_ids, args) end);
end $$;
