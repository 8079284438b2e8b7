import type { BotApi, Conversation, Group, Person } from '@golare/fake-telegram';
import { checkSame } from '../checks.ts';

/** People who have never played: some write to the bot, and some open a lobby in a new group. */
export class Newcomers {
  readonly #strangers: Person[];
  readonly #hosts: { host: Person; group: Group }[];

  constructor(api: BotApi, { strangers, lobbies }: { strangers: number; lobbies: number }) {
    this.#strangers = Array.from({ length: strangers }, () => api.person('Kim'));
    this.#hosts = Array.from({ length: lobbies }, () => {
      const host = api.person('Nour');
      return { host, group: api.group({ members: [host] }) };
    });
  }

  /** All of them write at once. */
  arrive(): void {
    for (const stranger of this.#strangers) stranger.tell('/start');
    for (const { host, group } of this.#hosts) host.say(group, '/nyttspel');
  }

  /** Of both kinds some have their answer, and some still wait, so the crowd has lasted. */
  checkServedInPart(): void {
    const kinds: Record<string, Conversation[]> = {
      strangers: this.#strangers.map(({ dm }) => dm),
      lobbies: this.#hosts.map(({ group }) => group),
    };
    for (const [kind, chats] of Object.entries(kinds)) {
      const answers = new Set(chats.map(({ botMessages }) => botMessages.length));
      checkSame(`some ${kind} were answered once, and some wait`, [...answers].sort(), [0, 1]);
    }
  }
}
