-- Workers draw pictures. A message's `picture` holds its caption and what it shows. Its `png` tells
-- how far the drawing has come: it is absent until it is asked for, then null, and then the file.

-- How long a message waits for a sign that some worker is drawing, before its text goes.
create function golare_picture_wait_ms() returns integer language sql immutable as $$
  select 10000
$$;

create function golare_awaits_picture(message outbound) returns boolean language sql immutable as $$
  select message.status = 'pending' and message.content #> '{picture,png}' = 'null'
$$;

-- Takes back a claimed message and holds it. Gives the task that draws its picture.
create function golare_request_picture(args jsonb) returns jsonb language plpgsql as $$
declare
  message outbound;
begin
  perform golare_check_lease(args);
  update outbound
  set status = 'pending', content = jsonb_set(content, '{picture,png}', 'null'),
      hold_until = (args->>'now')::bigint + golare_picture_wait_ms()
  where id = (args->>'id')::bigint and status = 'sending'
  returning * into message;
  if not found then
    return '[]';
  end if;
  return golare_add_tasks(message.game_id, jsonb_build_array(jsonb_build_object(
    'key', message.key || '/draw', 'queue', 'drawing',
    'payload', jsonb_build_object('v', 1, 'kind', 'draw', 'key', message.key))), args);
end $$;

create function golare_load_awaited_picture(args jsonb) returns jsonb language sql stable as $$
  select coalesce((
    select content->'picture' from outbound o where key = args->>'key' and golare_awaits_picture(o)
  ), 'null')
$$;

-- Lets a message go, with its picture or without. The messages that wait behind it are held a while
-- longer, since a worker is plainly at work.
create function golare_apply_picture(picture jsonb, now_ms bigint) returns void language plpgsql as $$
declare
  longest_wait_ms constant integer := 120000;
  next_due bigint := now_ms + golare_picture_wait_ms();
begin
  update outbound o
  set content = jsonb_set(content, '{picture,png}', picture->'png'),
      hold_until = case when blocked is null then 0 else hold_until end
  where key = picture->>'key' and golare_awaits_picture(o);
  update outbound set hold_until = next_due where id = any (array(
    select id from outbound o
    where status = 'pending' and hold_until > 0 and hold_until > now_ms and hold_until < next_due
      and golare_awaits_picture(o) and blocked is null and next_due <= queued_at + longest_wait_ms
    for update skip locked));
end $$;

-- A file is large, so it goes as soon as its message is sent or given up.
create function golare_drop_png() returns trigger language plpgsql as $$
begin
  new.content := jsonb_set(new.content, '{picture,png}', 'null');
  return new;
end $$;

create trigger drop_png before update of status on outbound for each row
when (new.status not in ('pending', 'sending') and new.content->'picture' ? 'png')
execute function golare_drop_png();

-- Stores all that a task did, and marks it done, together or not at all.
create or replace function golare_complete_task(args jsonb) returns jsonb language plpgsql as $$
declare
  effects jsonb := args->'effects';
  task tasks;
  game games;
begin
  perform golare_lock_games(array(select jsonb_object_keys(effects->'erasures')));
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
  if effects ? 'picture' then
    perform golare_apply_picture(effects->'picture', (args->>'now')::bigint);
  end if;
  select * into game from games where id = task.game_id;
  if found then
    perform golare_apply_context(game.id, change) from jsonb_array_elements(effects->'context') change;
    perform golare_apply_words(game, effects, args);
  end if;
  update tasks set status = 'done', result = effects->'result', error = null, finished_at = now()
  where id = task.id;
  -- Work that failed until it expired keeps the run that failed, so that a replay still finds the bug.
  if task.stack is null or effects->'result'->'expired' is distinct from 'true' then
    perform golare_save_runs(task.id, args->'runs');
  end if;
  return jsonb_build_object(
    'result', 'applied', 'tasks', golare_add_tasks(task.game_id, effects->'tasks', args));
end $$;
