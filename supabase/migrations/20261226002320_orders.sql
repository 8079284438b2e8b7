-- What an operator has asked of the lease holder, who alone may change a game. A row lasts only while
-- its command waits for the answer, so no backup holds it.
create table orders (
  id text primary key,
  payload jsonb not null,
  -- Once it is taken it cannot be withdrawn.
  taken boolean not null default false,
  outcome jsonb,
  expires_at timestamptz not null
);

create function golare_place_order(args jsonb) returns jsonb language plpgsql as $$
begin
  insert into orders (id, payload, expires_at)
  values (args->>'id', args->'order', now() + (args->>'ms')::integer * interval '1 millisecond');
  return 'null';
end $$;

-- Gives the orders that have no outcome, also those that a former lease holder had begun.
create function golare_take_orders(args jsonb) returns jsonb language plpgsql as $$
declare
  open_orders jsonb;
begin
  perform golare_check_lease(args);
  with open as (
    update orders set taken = true where outcome is null and expires_at > now() returning *
  )
  select jsonb_agg(jsonb_build_object('id', id, 'order', payload) order by expires_at)
  into open_orders from open;
  return coalesce(open_orders, '[]');
end $$;

create function golare_finish_order(args jsonb) returns jsonb language plpgsql as $$
begin
  perform golare_check_lease(args);
  update orders set outcome = args->'outcome' where id = args->>'id';
  return 'null';
end $$;

-- Gives an order's outcome, if it has one yet, and then forgets the order.
create function golare_collect_order(args jsonb) returns jsonb language sql as $$
  delete from orders where id = args->>'id' and outcome is not null returning outcome
$$;

-- Tells whether it was in time.
create function golare_withdraw_order(args jsonb) returns jsonb language plpgsql as $$
begin
  delete from orders where id = args->>'id' and not taken;
  return to_jsonb(found);
end $$;

-- How many of the messages that an order led to are still on their way.
create function golare_count_unsent(args jsonb) returns jsonb language sql stable as $$
  select to_jsonb(count(*)) from outbound
  where status in ('pending', 'sending') and chat_id <> 0 and trace = args->>'trace'
$$;
