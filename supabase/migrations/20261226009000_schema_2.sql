-- A migration that changes what services may rely on replaces this with the next number.
create or replace function golare_schema_version(args jsonb) returns jsonb
language sql immutable as $$
  select '2'::jsonb
$$;

-- What a backup holds, parents first. The lease stays behind, since it fences one database's gateways.
create or replace function golare_backup_tables() returns text[] language sql immutable as $$
  select array[
    'players', 'groups', 'consents', 'results', 'lobby_alerts',
    'games', 'game_players', 'game_events', 'receipts',
    'player_messages', 'player_counters', 'player_statements', 'signs_of_life', 'tips',
    'whispers', 'remarks', 'used_lines', 'heard_lines', 'model_calls',
    'updates', 'tasks', 'task_runs', 'outbound']
$$;

-- Every table of Golare's.
create function golare_tables() returns text[] language sql immutable as $$
  select golare_backup_tables() || array['gateway_lease', 'backup_pages', 'shared_clock', 'orders']
$$;

-- A connection keeps its plans, and one that was made while a table was small would go on reading
-- all of it. So every operation looks rows up one by one through their indexes, and plans once.
create or replace function golare_pin_plans() returns void language plpgsql as $$
declare
  operation regprocedure;
begin
  for operation in
    select oid from pg_proc
    where proname like 'golare\_%' and pronamespace = current_schema()::regnamespace
      and proargnames = '{args}' and prorettype in ('jsonb'::regtype, 'json'::regtype)
      and proconfig is null
  loop
    execute format(
      'alter function %s set plan_cache_mode = force_generic_plan set jit = off
       set enable_seqscan = off set enable_bitmapscan = off
       set enable_hashjoin = off set enable_mergejoin = off', operation);
  end loop;
end $$;

-- Leaves Golare's tables and functions to their owner and Supabase's service role, and touches
-- nothing else in a shared database. Every later migration ends by calling it.
create or replace function golare_lock_down() returns void language plpgsql as $$
declare
  tables constant text[] := golare_tables();
  strangers text := (
    select concat_ws(', ', 'public', string_agg(rolname, ', '))
    from pg_roles where rolname in ('anon', 'authenticated'));
  object text;
begin
  perform golare_pin_plans();
  foreach object in array tables loop
    if not (select relrowsecurity from pg_class where oid = object::regclass) then
      execute format('alter table %I enable row level security', object);
    end if;
  end loop;
  for object in
    select format('table %I', name) from unnest(tables) name
    union all
    select format('sequence %s', objid::regclass) from pg_depend join pg_sequence on seqrelid = objid
    where refobjid = any (tables::regclass[]) and deptype = 'i'
    union all
    select 'sequence outbound_position'
    union all
    select format('function %s', oid::regprocedure) from pg_proc
    where proname like 'golare\_%' and pronamespace = current_schema()::regnamespace
  loop
    execute format('revoke all on %s from %s', object, strangers);
    if exists (select from pg_roles where rolname = 'service_role') then
      execute format('grant all on %s to service_role', object);
    end if;
  end loop;
end $$;

select golare_lock_down();
