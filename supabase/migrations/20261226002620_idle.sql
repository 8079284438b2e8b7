-- Whether a gateway's sweep could find anything to do by the given time. The cheapest checks are first.
create function golare_has_work(by_ms bigint) returns boolean language plpgsql stable as $$
begin
  return exists (select from tasks where status in ('pending', 'running') and retry_at <= by_ms)
    or exists (select from updates where status <> 'done' and status in ('pending', 'retried'))
    or exists (select from games where next_deadline <= by_ms)
    or exists (select from orders where outcome is null and expires_at > now())
    or exists (select from outbound where status = 'sending' and chat_id <> 0)
    or exists (select from outbound where status = 'pending' and expires_at <= by_ms)
    or golare_is_sendable(by_ms)
    or exists (select from golare_games_to_hold(hearing => true));
end $$;

-- Renews the lease and looks for work, so that an idle gateway needs no other call.
create function golare_check_in(args jsonb) returns jsonb language plpgsql as $$
begin
  return jsonb_build_object(
    'held', golare_renew_lease(args),
    'hasWork', golare_has_work((args->>'now')::bigint + (args->>'lookAheadMs')::bigint));
end $$;

create function golare_lease_left(args jsonb) returns jsonb language sql stable as $$
  select to_jsonb(ceil(extract(epoch from greatest(expires_at, now()) - now()) * 1000))
  from gateway_lease
$$;
