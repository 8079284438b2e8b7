-- Books the most that a call can cost, so that workers cannot pass the budget together. Gives the
-- booking's id, or null when it does not fit.
create function golare_reserve_spend(args jsonb) returns jsonb language plpgsql as $$
declare
  game text := args->>'gameId';
  booking bigint;
begin
  perform pg_advisory_xact_lock(hashtextextended('golare-spend/' || game, 0));
  insert into model_calls (game_id, usd)
  select game, (args->>'usd')::numeric
  from (select coalesce(sum(usd), 0) as spent from model_calls where game_id = game) so_far
  where spent < (args->>'budgetUsd')::numeric
    and spent + (args->>'usd')::numeric <= (args->>'budgetUsd')::numeric
  returning id into booking;
  return to_jsonb(booking);
end $$;

create function golare_settle_spend(args jsonb) returns jsonb language plpgsql as $$
begin
  update model_calls
  set usd = (args->>'usd')::numeric, purpose = args->>'purpose', model = args->>'model',
      input_tokens = (args->>'inputTokens')::integer, cached_tokens = (args->>'cachedTokens')::integer,
      output_tokens = (args->>'outputTokens')::integer,
      latency_ms = round((args->>'latencyMs')::numeric), outcome = args->>'outcome'
  where id = (args->>'id')::bigint;
  return 'null';
end $$;

create function golare_spend_by_game(args jsonb) returns jsonb language sql stable as $$
  select coalesce(jsonb_agg(to_jsonb(spend) order by "firstCallAt"), '[]') from (
    select game_id as "gameId", (select status from games where id = game_id) as status,
      min(created_at) as "firstCallAt", count(*) as calls, sum(input_tokens) as "inputTokens",
      sum(cached_tokens) as "cachedTokens", sum(output_tokens) as "outputTokens", sum(usd) as usd
    from model_calls where args->>'gameId' is null or game_id = args->>'gameId'
    group by game_id
  ) spend
$$;
