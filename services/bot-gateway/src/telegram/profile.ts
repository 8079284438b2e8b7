import { DEFAULT_LANGUAGE, type Language } from '@golare/game';
import { botProfiles, commandMenus } from '@golare/screens';
import type { Api } from 'grammy';
import type { ChatAdministratorRights } from 'grammy/types';

/** Any admin hears the chat. Beyond that the bot only pins its board, as `addToGroupLink` asks. */
const SUGGESTED_RIGHTS: ChatAdministratorRights = {
  can_manage_chat: true,
  can_pin_messages: true,
  is_anonymous: false,
  can_change_info: false,
  can_delete_messages: false,
  can_invite_users: false,
  can_restrict_members: false,
  can_promote_members: false,
  can_manage_video_chats: false,
  can_send_welcome_messages: false,
  can_post_stories: false,
  can_edit_stories: false,
  can_delete_stories: false,
};

/** Sets the command menus, the descriptions, and the rights that Telegram suggests for the bot. */
export async function publishProfile(api: Api): Promise<void> {
  for (const { language, scope, commands } of commandMenus()) {
    const type = scope === 'group' ? 'all_group_chats' : 'all_private_chats';
    await api.setMyCommands(commands, { scope: { type }, ...forReadersOf(language) });
  }
  for (const { language, description, shortDescription } of botProfiles()) {
    await api.setMyDescription(description, forReadersOf(language));
    await api.setMyShortDescription(shortDescription, forReadersOf(language));
  }
  await api.setMyDefaultAdministratorRights({ rights: SUGGESTED_RIGHTS });
}

/** Telegram shows the text in the reader's language, or else the one that names no language. */
function forReadersOf(language: Language): { language_code?: Language } {
  return language === DEFAULT_LANGUAGE ? {} : { language_code: language };
}
