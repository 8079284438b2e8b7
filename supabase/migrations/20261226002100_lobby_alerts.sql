-- Who wants a DM when a lobby opens in a group.

create table lobby_alerts (
  chat_id bigint not null references groups on update cascade on delete cascade,
  user_id bigint not null references players on delete cascade,
  primary key (chat_id, user_id)
);
create index lobby_alerts_by_user on lobby_alerts (user_id);

create function golare_switch_lobby_alert(args jsonb) returns jsonb language plpgsql as $$
declare
  chat bigint := golare_current_chat((args->>'chatId')::bigint);
  person bigint := args->>'userId';
begin
  perform golare_check_lease(args);
  if (args->'on')::boolean then
    insert into groups (chat_id) values (chat) on conflict do nothing;
    insert into lobby_alerts values (chat, person) on conflict do nothing;
  else
    delete from lobby_alerts where chat_id = chat and user_id = person;
  end if;
  return 'null';
end $$;

create function golare_lobby_alerts_of(args jsonb) returns jsonb language sql stable as $$
  select coalesce(jsonb_agg(jsonb_build_object('chatId', chat_id, 'title', title) order by chat_id), '[]')
  from lobby_alerts join groups using (chat_id) where user_id = (args->>'userId')::bigint
$$;

-- The DMs belong to no game, so each is deleted once it is sent, and leaves no trace of its reader.
create function golare_add_lobby_alerts(game games, args jsonb) returns void language plpgsql as $$
begin
  perform golare_add_messages(null, to_jsonb(array(
    select jsonb_build_object(
      'key', game.id || '/alert-' || user_id, 'chatId', user_id, 'priority', 'notice',
      'content', args->'opening'->'alert')
    from lobby_alerts join players using (user_id)
    where chat_id = game.chat_id and reachable
      and user_id::text is distinct from game.state->>'openedBy'
    order by user_id)), args);
end $$;
