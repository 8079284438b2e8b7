-- A game can move to another bot, and a group to another id.

create function golare_active_bot() returns bigint language sql stable as $$
  select bot_id from gateway_lease
$$;

-- The bot that `reachable` is about. It is null in rows restored from an older backup.
alter table players add bot_id bigint default golare_active_bot();
create index players_by_bot on players (bot_id);

-- The unfinished games, if their players were met by another bot than the active one.
create function golare_games_of_former_bot(args jsonb) returns jsonb language plpgsql stable as $$
declare
  bot bigint := golare_active_bot();
begin
  if exists (select from players where bot_id < bot) or exists (select from players where bot_id > bot) then
    return to_jsonb(array(select id from games where status <> 'ended' order by id));
  end if;
  return 'null';
end $$;

-- Voids what was true of the former bot only: whom it could write to, the ids of its updates, and
-- its boards, whose buttons lead to it.
create function golare_adopt_bot(args jsonb) returns jsonb language plpgsql as $$
declare
  bot bigint := golare_active_bot();
begin
  perform golare_check_lease(args);
  if golare_games_of_former_bot(args) <> 'null' then
    update players set reachable = false, dialog = null, bot_id = bot where bot_id is distinct from bot;
    delete from updates where update_id is not null;
    delete from receipts where command_id like 'update-%';
    delete from outbound where game_id is null;
    update outbound o
    set message_id = null, pinned = false, attempts = 0,
        status = case when golare_is_live_board(o) then 'pending' else 'sent' end
    where game_id in (select id from games where status <> 'ended')
      and message_id is not null and status in ('pending', 'sending', 'sent');
  else
    update players set bot_id = bot where bot_id is null;
  end if;
  return 'null';
end $$;

-- A board is edited as the game goes on, so its key holds no version. Any other message tells of
-- something that happened, and is not told twice even if it has buttons.
create function golare_is_live_board(message outbound) returns boolean language sql immutable as $$
  select message.content ?| array['buttons', 'pinned'] and message.key !~ '^[^/]+/[0-9]+/'
$$;

-- A game's messages in a chat or topic are out of reach. Its live boards are sent anew, as is any
-- other message at its next revision.
create or replace function golare_repost_live_messages(game text, chat bigint, thread bigint)
returns void language plpgsql as $$
begin
  update outbound o
  set message_id = null, pinned = false, thread_id = null, blocked = null,
      hold_until = case when blocked is null then hold_until else 0 end,
      status = case when golare_is_live_board(o) then 'pending' else 'sent' end,
      settled_at = case when golare_is_live_board(o) and content ? 'buttons' then null else settled_at end
  where game_id = game and chat_id = chat and message_id is not null
    and status in ('pending', 'sent') and (thread is null or thread_id = thread or status = 'pending');
end $$;

alter table groups add upgraded_at bigint;

-- The group became a supergroup. Telegram says so up to three times; the first does the work.
create or replace function golare_move_chat(args jsonb) returns jsonb language plpgsql as $$
declare
  old_id bigint := args->>'from';
  new_id bigint := args->>'to';
  now_ms bigint := args->>'now';
  game text;
begin
  perform golare_check_lease(args);
  perform from groups where chat_id = old_id for update;
  if not found then
    insert into groups (chat_id, former_chat_id, upgraded_at) values (new_id, old_id, now_ms)
    on conflict do nothing;
  elsif not exists (select from games where chat_id = new_id) then
    delete from groups where chat_id = new_id;
    update groups set chat_id = new_id, former_chat_id = old_id, upgraded_at = now_ms
    where chat_id = old_id;
    select id into game from games where chat_id = new_id and status <> 'ended';
    perform golare_repost_live_messages(game, old_id, null);
    -- A call in flight is left for below, or its retry would edit by a message id of the old chat.
    update outbound set chat_id = new_id
    where game_id = game and chat_id = old_id and status <> 'sending';
  end if;
  update outbound set chat_id = new_id, message_id = null, pinned = false
  where chat_id = old_id and status in ('pending', 'sending');
  return 'null';
end $$;

create function golare_group_upgraded_at(args jsonb) returns jsonb language sql stable as $$
  select to_jsonb(upgraded_at) from groups where chat_id = (args->>'chatId')::bigint
$$;
