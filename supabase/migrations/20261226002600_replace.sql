-- Why the given `tables` cannot be restored here, or null if they can. With `replace`, the data that
-- is here is no obstacle.
create or replace function golare_restore_obstacle(args jsonb) returns jsonb
language plpgsql stable set row_security = off as $$
declare
  name text;
  has_rows boolean;
begin
  if exists (select from gateway_lease where expires_at > now()) then
    return '{"reason": "gateway"}';
  end if;
  foreach name in array golare_backup_tables() loop
    exit when args @> '{"replace": true}';
    execute format('select exists (select from %I)', name) into has_rows;
    if has_rows then
      return jsonb_build_object('reason', 'data', 'name', name);
    end if;
  end loop;
  return (
    select jsonb_build_object('reason', 'unknown', 'name', given) from (
      select (t->>'name') || '.' || c as given
      from jsonb_array_elements(args->'tables') t, jsonb_array_elements_text(t->'columns') c
      except
      select t || '.' || attname from unnest(golare_backup_tables()) t, golare_stored_columns(t)
    ) strange order by given limit 1);
end $$;

-- Telegram shows a later state than a backup's, in which its ballots may have lost their buttons. So
-- the open boards are edited back. A downgrade runs this statement too, so it must fit every schema.
create function golare_show_boards_again() returns void language sql as $$
  update outbound set status = 'pending', revision = revision + 1, finished_at = null
  where status = 'sent' and message_id is not null
    and content ?| array['buttons', 'pinned'] and not content ? 'picture'
    and game_id in (select id from games where status <> 'ended')
$$;

-- Puts the staged pages in the place of all data and gives null, or changes nothing and gives the
-- obstacle.
create function golare_apply_replacement(args jsonb) returns jsonb
language plpgsql set statement_timeout = '1h' as $$
declare
  obstacle jsonb;
  name text;
begin
  perform from gateway_lease for update;
  obstacle := golare_restore_obstacle(args);
  if obstacle is not null then
    return obstacle;
  end if;
  -- A gateway that was only suspended must not write its old games over the restored ones.
  update gateway_lease set epoch = epoch + 1 where only_row;
  -- A backup that is being taken would see a truncated table as empty, so the rows are deleted.
  for name in
    select t from unnest(golare_backup_tables()) with ordinality as tables (t, place)
    order by place desc
  loop
    execute format('delete from %I where true', name);
  end loop;
  obstacle := golare_apply_restore(args);
  perform golare_show_boards_again();
  return obstacle;
end $$;
