-- Functions that take `args jsonb` and return jsonb are the store's operations. The others are
-- their shared parts.

create function golare_acquire_lease(args jsonb) returns jsonb language plpgsql as $$
declare
  lease gateway_lease;
begin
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
      expires_at = now() + (args->>'ms')::integer * interval '1 millisecond'
  where only_row;
  return to_jsonb(lease.epoch + 1);
end $$;

-- A length of zero gives the lease up.
create function golare_renew_lease(args jsonb) returns jsonb language plpgsql as $$
begin
  update gateway_lease
  set expires_at = now() + (args->>'ms')::integer * interval '1 millisecond'
  where epoch = (args->>'epoch')::integer;
  return to_jsonb(found);
end $$;

create function golare_read_lease(args jsonb) returns jsonb language sql stable as $$
  select jsonb_build_object('held', expires_at > now(), 'botId', bot_id) from gateway_lease
$$;

-- Opens every write of a gateway. Its lock lets renewals pass, and makes a takeover wait.
create function golare_check_lease(args jsonb) returns void language plpgsql as $$
begin
  perform from gateway_lease where epoch = (args->>'epoch')::integer for key share;
  if not found then
    raise exception 'golare: lease lost';
  end if;
end $$;
