-- All games share a budget for each UTC day. The day is the database's, since the bill is real.

create index model_calls_by_time on model_calls (created_at);

-- Counts a call that is not settled at the most that it can cost.
create function golare_spent_today(args jsonb) returns jsonb language sql stable as $$
  select to_jsonb(coalesce(sum(usd), 0)) from model_calls
  where created_at >= date_trunc('day', now(), 'UTC')
$$;

-- An empty budget refuses even a call that costs nothing, and a null one is no limit.
create function golare_fits_budget(spent numeric, usd numeric, budget numeric) returns boolean
language sql immutable as $$
  select budget is null or spent < budget and spent + usd <= budget
$$;

-- Books the most that a call can cost, so that workers cannot pass a budget together. Gives the
-- booking's id, or null when it does not fit.
create or replace function golare_reserve_spend(args jsonb) returns jsonb language plpgsql as $$
declare
  game text := args->>'gameId';
  most numeric := args->>'usd';
  daily_budget numeric := args->>'dailyBudgetUsd';
  booking bigint;
begin
  perform pg_advisory_xact_lock(hashtextextended('golare-spend/' || game, 0));
  if daily_budget is not null then
    perform pg_advisory_xact_lock(hashtextextended('golare-daily-spend', 0));
    if not golare_fits_budget(golare_spent_today(args)::numeric, most, daily_budget) then
      return 'null';
    end if;
  end if;
  insert into model_calls (game_id, usd)
  select game, most
  from (select coalesce(sum(usd), 0) as spent from model_calls where game_id = game) so_far
  where golare_fits_budget(spent, most, (args->>'budgetUsd')::numeric)
  returning id into booking;
  return to_jsonb(booking);
end $$;
