-- True when another worker or an erasure has changed what the effects were derived from.
create function golare_effects_are_stale(game text, effects jsonb) returns boolean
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
    where r.relabelled and (select relabelled from player_messages where id = r.id)
  );
end $$;

-- Each part of Guzman's context has its own keys, so neither overwrites the other, and each
-- remembers how far the game had come, so a late job cannot put back an older one.
create function golare_apply_context(game text, change jsonb) returns void language plpgsql as $$
declare
  mark text := (change->>'part') || 'AsOf';
begin
  update games
  set guzman_context = guzman_context || (change->'values') || jsonb_build_object(mark, change->'asOf')
  where id = game and coalesce(guzman_context->mark, '0') <= change->'asOf';
end $$;

create function golare_apply_words(game games, effects jsonb, args jsonb) returns void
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
    insert into used_lines (game_id, line)
    select distinct game.id, line from jsonb_array_elements_text(effects->'usedLines') line;
  end if;

  -- The game may have ended while the gossip was being worded.
  perform golare_add_messages(game, case when game.status <> 'ended' then effects->'messages'
    else jsonb_path_query_array(effects, '$.messages[*] ? (@.priority != "gossip")') end, args);
end $$;

-- Stores all that a task did, and marks it done, together or not at all.
create function golare_complete_task(args jsonb) returns jsonb language plpgsql as $$
declare
  effects jsonb := args->'effects';
  task tasks;
  game games;
begin
  -- Games before the task, as everywhere, so that no two transactions wait for each other.
  perform golare_lock_analysis(id) from (
    select id from jsonb_object_keys(effects->'erasures') id order by id) seen;
  perform from games where id = any (array(select jsonb_object_keys(effects->'erasures')))
  order by id for key share;
  select * into task from tasks where id = (args->>'id')::bigint and status <> 'done' for update;
  if not found then
    return '{"result": "duplicate"}';
  end if;
  if golare_effects_are_stale(task.game_id, effects) then
    return '{"result": "conflict"}';
  end if;

  if effects ? 'tally' then
    perform golare_apply_tally(effects->'tally');
  end if;
  select * into game from games where id = task.game_id;
  if found then
    perform golare_apply_context(game.id, change) from jsonb_array_elements(effects->'context') change;
    perform golare_apply_words(game, effects, args);
  end if;
  update tasks set status = 'done', result = effects->'result', error = null, finished_at = now()
  where id = task.id;
  return jsonb_build_object(
    'result', 'applied', 'tasks', golare_add_tasks(task.game_id, effects->'tasks', args));
end $$;
