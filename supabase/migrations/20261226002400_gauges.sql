-- All that a scrape of /metrics reads, in one call.
create function golare_read_gauges(args jsonb) returns jsonb language plpgsql stable as $$
declare
  now_ms bigint := args->>'now';
  grace_ms integer := args->>'graceMs';
begin
  return jsonb_build_object(
    'backlog', golare_read_backlog(args),
    'hasActiveGateway', golare_read_lease(args)->'held',
    'games', (
      select coalesce(jsonb_object_agg(status, count), '{}')
      from (select status, count(*) from games group by status) counted),
    'held', (
      select coalesce(jsonb_object_agg(held_for, count), '{}')
      from (select held_for, count(*) from games where held_for is not null group by held_for) counted),
    -- A game that fails to advance is put off by a few seconds each time, so its `next_deadline`
    -- never grows old. The deadline of its step does. That is not cast, since a state may be broken.
    'overdue', (
      select count(*) from games
      where next_deadline < now_ms + grace_ms and held_for is null and (
        next_deadline < now_ms - grace_ms
        or status <> 'paused' and state->>'closing' is null
          and state #> '{phase,deadline}' < to_jsonb(now_ms - grace_ms))));
end $$;
