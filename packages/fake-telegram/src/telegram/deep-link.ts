const DEEP_LINK = /^(?:https?:\/\/)?t\.me\/(\w+)(?:\?start=([\w-]{1,64}))?$/;

/** What a Telegram app sends when someone opens `url`, or null if it is no link to this bot. */
export function startCommandOf(url: string, botUsername: string): string | null {
  const [, username, payload] = DEEP_LINK.exec(url) ?? [];
  if (username?.toLowerCase() !== botUsername.toLowerCase()) return null;
  return payload ? `/start ${payload}` : '/start';
}
