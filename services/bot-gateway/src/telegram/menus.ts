import { commandMenus, DEFAULT_LANGUAGE } from '@golare/screens';
import type { Api } from 'grammy';

/** Sets the command menus. Telegram shows the one in the reader's language, or else the default. */
export async function publishMenus(api: Api): Promise<void> {
  for (const { language, scope, commands } of commandMenus()) {
    await api.setMyCommands(commands, {
      scope: { type: scope === 'group' ? 'all_group_chats' : 'all_private_chats' },
      language_code: language === DEFAULT_LANGUAGE ? undefined : language,
    });
  }
}
