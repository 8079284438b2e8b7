-- A dialog is something that a person has begun in private, such as a note that waits for its text.
-- SQL reads three of its fields: `until`, and the `messageId` of a prompt with what it says once `lapsed`.

create index players_with_dialog on players (user_id) where dialog is not null;

create function golare_people_in_dialog(args jsonb) returns jsonb language sql stable as $$
  select coalesce(jsonb_agg(user_id), '[]') from players where dialog is not null
$$;

-- Ends the dialogs whose time is up, and takes the buttons off their prompts.
create function golare_lapse_dialogs(args jsonb) returns void language plpgsql as $$
declare
  -- A dialog from before schema 2 has no limit, and gets this long from when it is first seen.
  first_wait_ms constant integer := 5 * 60 * 1000;
  now_ms bigint := args->>'now';
  person players;
begin
  update players set dialog = dialog || jsonb_build_object('until', now_ms + first_wait_ms)
  where dialog is not null and dialog->>'until' is null;
  for person in
    select * from players where dialog is not null and (dialog->>'until')::bigint <= now_ms
    for update skip locked
  loop
    update players set dialog = null where user_id = person.user_id;
    continue when person.dialog->>'messageId' is null;
    perform golare_add_messages(null, jsonb_build_array(jsonb_build_object(
      'key', format('lapsed/%s/%s', person.user_id, person.dialog->>'messageId'),
      'chatId', person.user_id, 'messageId', person.dialog->'messageId',
      'content', person.dialog->'lapsed', 'priority', 'notice')), args);
  end loop;
end $$;

-- Ends an update, queues its replies and saves its sender's dialog together, so that each happens
-- exactly once.
create or replace function golare_settle_update(args jsonb) returns jsonb language plpgsql as $$
begin
  perform golare_check_lease(args);
  update updates set status = 'done', payload = null, error = null
  where update_id = (args->>'id')::bigint and status = 'pending';
  if found or (args->'alreadySettled')::boolean then
    perform golare_add_messages(null, args->'messages', args);
    if args ? 'sender' then
      perform golare_save_dialog(args || (args->'sender'));
    end if;
  end if;
  return 'null';
end $$;
