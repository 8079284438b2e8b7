-- What an operator reads of Guzman's whispers.

-- The games that have whispers, oldest first.
create function golare_whispered_games(args jsonb) returns jsonb language plpgsql stable as $$
begin
  return to_jsonb(array(
    select id from games g where exists (select from whispers where game_id = g.id and text is not null)
    order by created_at, id));
end $$;

-- A game's worded whispers, with the hand-overs that tell who held a seat when. Null for no such game.
create function golare_load_whispers(args jsonb) returns jsonb language plpgsql stable as $$
begin
  return (
    select jsonb_build_object(
      'state', g.state,
      'handOvers', array(
        select jsonb_build_object('seat', event->'seat', 'formerLabel', event->'formerLabel', 'at', at)
        from game_events where game_id = g.id and event->>'type' = 'seat_handed_over'
        order by version, position),
      'whispers', array(
        select jsonb_build_object(
          'taskId', (select id from tasks where key = w.key), 'plan', w.plan, 'plannedAt', w.planned_at,
          'text', w.text, 'source', w.source, 'delivered', w.delivered)
        from whispers w where w.game_id = g.id and w.text is not null order by w.planned_at, w.key))
    from games g where g.id = args->>'gameId');
end $$;
