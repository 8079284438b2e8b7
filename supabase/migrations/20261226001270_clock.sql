-- The latest reading of the clock that all processes share, and the machine's time at that moment.
-- Both are epoch milliseconds. A backup leaves it out, like the lease.
create table shared_clock (
  only_row boolean primary key default true check (only_row),
  reading bigint not null,
  machine_time bigint not null
);

-- Gives the database machine's time, except that it never goes back: after a step back, it runs at
-- `catchUpRate` until the machine's time has caught up. Only a lead of over `longestLeadMs` is given
-- up at once. `atLeast` is the caller's own count since its last reading, which covers the moment of
-- a step. Without it, nothing is written.
create function golare_read_clock(args jsonb) returns jsonb language plpgsql as $$
declare
  machine_now bigint := floor(extract(epoch from now()) * 1000);
  shared_now bigint;
begin
  shared_now := greatest(machine_now, (args->>'atLeast')::bigint, (
    select reading + floor(greatest(machine_now - machine_time, 0) * (args->>'catchUpRate')::numeric)
    from shared_clock));
  if shared_now - machine_now > (args->>'longestLeadMs')::bigint then
    shared_now := machine_now;
  end if;
  if args ? 'atLeast' then
    insert into shared_clock (reading, machine_time) values (shared_now, machine_now)
    on conflict (only_row) do update set reading = shared_now, machine_time = machine_now;
  end if;
  return to_jsonb(shared_now);
end $$;

create or replace function golare_acquire_lease(args jsonb) returns jsonb language plpgsql as $$
declare
  new_expiry timestamptz := now() + (args->>'ms')::integer * interval '1 millisecond';
  lease gateway_lease;
begin
  -- After the clock has stepped back, a dead gateway's lease would last that much longer.
  update gateway_lease set expires_at = new_expiry
  where expires_at > new_expiry + interval '1 second';
  -- Looking first keeps a waiting gateway from blocking the active one's writes.
  if exists (
    select from gateway_lease
    where expires_at > now() and holder <> args->>'holder' and not (args->'force')::boolean
  ) then
    return 'null';
  end if;
  select * into lease from gateway_lease for update;
  if lease.expires_at > now() and lease.holder <> args->>'holder' and not (args->'force')::boolean then
    return 'null';
  end if;
  update gateway_lease
  set epoch = epoch + 1,
      holder = args->>'holder',
      bot_id = (args->>'botId')::bigint,
      expires_at = new_expiry
  where only_row;
  return to_jsonb(lease.epoch + 1);
end $$;
