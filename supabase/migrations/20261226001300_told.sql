-- What a player tells Guzman in private: what they are called, and tips about others.

-- They hold for every game in the group, and go with the consent.
alter table consents add nicknames text[] not null default '{}';

create table tips (
  game_id text not null references games on delete cascade,
  user_id bigint not null,
  round integer not null,
  at bigint not null,
  kind text not null check (kind in ('suspect', 'trusted')),
  -- A user id, or `seat-N` for a stand-in.
  about text not null,
  primary key (game_id, user_id, round)
);

-- Tells whether they were stored, which takes the player's consent.
create function golare_save_nicknames(args jsonb) returns jsonb language plpgsql as $$
begin
  perform golare_check_lease(args);
  update consents set nicknames = array(select jsonb_array_elements_text(args->'nicknames'))
  where chat_id = golare_current_chat((args->>'chatId')::bigint)
    and user_id = (args->>'userId')::bigint and listen;
  return to_jsonb(found);
end $$;

create function golare_load_people(args jsonb) returns jsonb language plpgsql stable as $$
begin
  return coalesce((select golare_people_json(g) from games g where id = args->>'gameId'), '[]');
end $$;

-- A player's tip in a round, or null.
create function golare_load_tip(args jsonb) returns jsonb language plpgsql stable as $$
begin
  return (
    select golare_tip_json(tips) from tips
    where game_id = args->>'gameId' and user_id = (args->>'userId')::bigint
      and round = (args->>'round')::integer);
end $$;

create function golare_tip_json(tip tips) returns jsonb language sql stable as $$
  select jsonb_build_object(
    'userId', tip.user_id, 'round', tip.round, 'at', tip.at, 'kind', tip.kind, 'about', tip.about)
$$;

-- Stores a consenting player's first tip of the round that is being played. Gives the tip that
-- stands, or null if none could be stored.
create function golare_save_tip(args jsonb) returns jsonb language plpgsql as $$
begin
  perform golare_check_lease(args);
  insert into tips (game_id, user_id, round, at, kind, about)
  select g.id, c.user_id, g.round, (args->>'now')::bigint, args->>'kind', args->>'about'
  from games g
  join consents c on c.chat_id = g.chat_id and c.user_id = (args->>'userId')::bigint and c.listen
  where g.id = args->>'gameId' and g.round = (args->>'round')::integer and g.status <> 'ended'
  for key share of g for share of c
  on conflict do nothing;
  return golare_load_tip(args);
end $$;
