-- No call can carry a whole database, and no transaction spans two calls. So a backup is copied
-- here by one statement and read a page at a time, and a restore is gathered here and then applied
-- by one transaction.
create unlogged table backup_pages (
  transfer text not null,
  page integer not null,
  table_name text not null,
  row_count integer not null,
  -- A JSON object a line.
  lines text not null,
  created_at timestamptz not null default now(),
  primary key (transfer, page)
);
-- Compressing would take longer than the copy itself.
alter table backup_pages alter lines set storage external;

-- Lets a backup find this sequence as it finds those of identity columns.
alter sequence outbound_position owned by outbound.position;

-- What a backup holds, parents first. The lease stays behind, since it fences one database's gateways.
create function golare_backup_tables() returns text[] language sql immutable as $$
  select array[
    'players', 'groups', 'consents', 'games', 'game_players', 'game_events', 'receipts',
    'player_messages', 'player_counters', 'whispers', 'remarks', 'used_lines', 'model_calls',
    'updates', 'tasks', 'outbound']
$$;

create function golare_stored_columns(table_name text) returns setof pg_attribute
language sql stable as $$
  select * from pg_attribute
  where attrelid = table_name::regclass and attnum > 0 and not attisdropped and attgenerated = ''
  order by attnum
$$;

create function golare_sequences() returns table (name text, counter regclass)
language sql stable as $$
  select t || '.' || c.attname, serial::regclass
  from unnest(golare_backup_tables()) t, golare_stored_columns(t) c,
    pg_get_serial_sequence(t, c.attname) serial
  where serial is not null
$$;

-- Being stable, it reads every table in the snapshot of the statement that calls it. Without row
-- security, a role that may not see every row gets an error rather than a backup with holes.
create function golare_all_pages(page_bytes integer)
returns table (table_name text, row_count integer, lines text)
language plpgsql stable set row_security = off as $$
declare
  line text;
  page text[] := '{}';
  bytes integer := 0;
begin
  foreach table_name in array golare_backup_tables() loop
    for line in execute format('select row_to_json(t)::text from (select %s from %I) t', (
      select string_agg(quote_ident(attname), ', ') from golare_stored_columns(table_name)
    ), table_name) loop
      page := array_append(page, line);
      bytes := bytes + octet_length(line);
      continue when bytes < page_bytes;
      return query select table_name, cardinality(page), array_to_string(page, e'\n');
      page := '{}';
      bytes := 0;
    end loop;
    return query select table_name, cardinality(page), array_to_string(page, e'\n') where bytes > 0;
    page := '{}';
    bytes := 0;
  end loop;
end $$;

-- Supabase's Data API takes a function's own `statement_timeout` in place of its few seconds.
create function golare_take_snapshot(args jsonb) returns jsonb
language plpgsql set statement_timeout = '1h' as $$
begin
  insert into backup_pages (transfer, page, table_name, row_count, lines)
  select args->>'transfer', ordinality, table_name, row_count, lines
  from golare_all_pages((args->>'pageBytes')::integer) with ordinality;

  -- Sequences are read last, so that each has passed every id in the snapshot.
  return jsonb_build_object(
    'pages', (select count(*) from backup_pages where transfer = args->>'transfer'),
    'tables', array(
      select jsonb_build_object(
        'name', t,
        'columns', array(select attname from golare_stored_columns(t)),
        'rows', (
          select coalesce(sum(row_count), 0) from backup_pages
          where transfer = args->>'transfer' and table_name = t))
      from unnest(golare_backup_tables()) t),
    'sequences', (
      select jsonb_object_agg(name, coalesce(pg_sequence_last_value(counter), 0))
      from golare_sequences()));
end $$;

create function golare_read_page(args jsonb) returns jsonb language sql stable as $$
  select to_jsonb(lines) from backup_pages
  where transfer = args->>'transfer' and page = (args->>'page')::integer
$$;

create function golare_discard_pages(args jsonb) returns jsonb language plpgsql as $$
begin
  delete from backup_pages where transfer = args->>'transfer';
  return 'null';
end $$;

-- Why the given `tables` cannot be restored here, or null if they can.
create function golare_restore_obstacle(args jsonb) returns jsonb
language plpgsql stable set row_security = off as $$
declare
  name text;
  has_rows boolean;
begin
  if exists (select from gateway_lease where expires_at > now()) then
    return '{"reason": "gateway"}';
  end if;
  foreach name in array golare_backup_tables() loop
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

create function golare_stage_page(args jsonb) returns jsonb language plpgsql as $$
begin
  insert into backup_pages (transfer, page, table_name, row_count, lines)
  values (
    args->>'transfer', (args->>'page')::integer, args->>'table', (args->>'rows')::integer,
    args->>'lines');
  return 'null';
end $$;

-- Fills only the given columns, so that one added since the backup takes its default.
create function golare_restore_table(transfer_id text, name text, given jsonb) returns bigint
language plpgsql as $$
declare
  statement text;
  number integer;
  added bigint;
  total bigint := 0;
begin
  select format(
    'insert into %I (%s) select %s from backup_pages p, json_populate_recordset(null::%1$I,
       (''['' || replace(p.lines, e''\n'', '','') || '']'')::json) r
     where p.transfer = $1 and p.page = $2',
    name, string_agg(quote_ident(attname), ', '),
    -- JSON's null is read as SQL's, which such a column cannot have held.
    string_agg(format(case when attnotnull and atttypid = 'jsonb'::regtype
      then 'coalesce(r.%I, ''null'')' else 'r.%I' end, attname), ', '))
  into statement from golare_stored_columns(name) where given ? attname;

  for number in
    select page from backup_pages where transfer = transfer_id and table_name = name order by page
  loop
    execute statement using transfer_id, number;
    get diagnostics added = row_count;
    total := total + added;
  end loop;
  return total;
end $$;

-- Applies all the staged pages and gives null, or none and gives the obstacle.
create function golare_apply_restore(args jsonb) returns jsonb
language plpgsql set statement_timeout = '1h' as $$
declare
  obstacle jsonb;
  t record;
begin
  -- Makes a starting gateway, or a second restore, wait.
  perform from gateway_lease for update;
  obstacle := golare_restore_obstacle(args);
  if obstacle is not null then
    return obstacle;
  end if;

  for t in
    select * from jsonb_to_recordset(args->'tables') as given (name text, columns jsonb, rows bigint)
    order by array_position(golare_backup_tables(), name)
  loop
    if golare_restore_table(args->>'transfer', t.name, t.columns) <> t.rows then
      raise exception 'some rows of % did not arrive', t.name;
    end if;
  end loop;
  -- Keys are made from ids, so not even the id of a deleted row may come again.
  perform setval(counter, greatest(reached, pg_sequence_last_value(counter)))
  from (select counter, (args->'sequences'->>name)::bigint as reached from golare_sequences()) s
  where reached > 0;
  return golare_discard_pages(args);
end $$;
