/** A message of the bot's as Telegram showed it. */
export interface RecordedMessage {
  readonly id: number;
  readonly text: string;
  readonly buttons: readonly (readonly { text: string; callback_data?: string; url?: string }[])[];
}

export interface RecordedChat {
  readonly id: number;
  readonly lastMessageId: number;
  /** Those that have buttons, may be edited again or tell a role. */
  readonly messages: readonly RecordedMessage[];
}

export interface RecordedTap {
  readonly userId: number;
  readonly chatId: number;
  readonly messageId: number;
  readonly label: string;
  readonly data: string;
}

/** What lies beside a backup or a data folder: Telegram's side of the game, and what was owed. */
export interface Recording {
  /** The services' clock when they stopped. */
  readonly at: number;
  readonly nextUpdateId: number;
  /** The host comes first. */
  readonly people: readonly { name: string; role?: string; dm: RecordedChat }[];
  readonly group: RecordedChat;
  readonly tasks: readonly { key: string; kind: string }[];
  /** The keys of the planned whispers that there was still time to word and send. */
  readonly whispers: readonly string[];
  /** `text` is null for an edit. */
  readonly owed: readonly { key: string; chatId: number; text: string | null }[];
  /** The jobs that were waiting in BullMQ. */
  readonly jobs: readonly { queue: string; name: string; data: unknown }[];
  /** What the host says in the group before the taps. */
  readonly command?: string;
  /** The taps that the open step was waiting for. Each changes the game. */
  readonly taps: readonly RecordedTap[];
  /** Who wins, where the taps decide it. */
  readonly winner?: string;
}
