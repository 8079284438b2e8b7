/** A way into a game: any seat in its lobby, or one that the host has offered. */
export interface Invitation {
  readonly game: string;
  readonly seat: number | null;
}

/** A link that opens the bot's DM and comes back as `/start` with the invitation. */
export function invitationLink(botUsername: string, { game, seat }: Invitation): string {
  return `https://t.me/${botUsername}?start=${seat === null ? 'join' : `seat${seat}`}_${game}`;
}

/** Reads a link's payload, or gives null, since people can type anything after `/start`. */
export function parseInvitation(payload: string): Invitation | null {
  const [, seat, game] = /^(?:join|seat(\d))_([\w-]{1,24})$/.exec(payload) ?? [];
  return game ? { game, seat: seat ? Number(seat) : null } : null;
}

/** A link that opens the bot's DM and asks for a game's full reveal. */
export function revealLink(botUsername: string, game: string): string {
  return `https://t.me/${botUsername}?start=reveal_${game}`;
}

/** The game that a reveal's link names, or null for any other payload. */
export function parseRevealLink(payload: string): string | null {
  return /^reveal_([\w-]{1,24})$/.exec(payload)?.[1] ?? null;
}

/** A link that opens the bot's DM and asks to be told of a group's lobbies. */
export function alertLink(botUsername: string, chatId: number): string {
  return `https://t.me/${botUsername}?start=ping_${chatId}`;
}

/** The group that such a link names, or null for any other payload. */
export function parseAlertLink(payload: string): number | null {
  const chatId = /^ping_(-\d{1,15})$/.exec(payload)?.[1];
  return chatId ? Number(chatId) : null;
}

/** A link that adds the bot to a group as an admin, with no more rights than it needs. */
export function addToGroupLink(botUsername: string): string {
  return `https://t.me/${botUsername}?startgroup=play&admin=manage_chat+pin_messages`;
}
