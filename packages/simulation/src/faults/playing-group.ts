import type { BotApi, Group, Person } from '@golare/fake-telegram';
import { type SetAsideNotice, setAsideReply } from '@golare/screens';
import type { FaultRun } from './fault-run.ts';
import type { GameRecord } from './game-record.ts';
import { RandomPlayer } from './random-player.ts';

const NAMES = ['Sara', 'Ali', 'Nora', 'Viktor', 'Amina', 'Jonas', 'Leyla', 'Omar'];

export interface PlayingGroupOptions {
  readonly api: BotApi;
  readonly size: number;
  readonly isForum: boolean;
  /** Gives the time by which a deadline is judged. */
  readonly gameTime: () => number;
}

/** A group of random players, who open a game and play it. */
export class PlayingGroup {
  readonly group: Group;
  /** In a forum, the topic that the game is played in. */
  readonly topic: number | undefined;
  readonly players: readonly RandomPlayer[];
  readonly #run: FaultRun;
  readonly #owner: Person | undefined;
  readonly #botId: number;

  constructor(run: FaultRun, { api, size, isForum, gameTime }: PlayingGroupOptions) {
    const { schedule, dice } = run;
    const members = NAMES.slice(0, size).map((name) => api.person(name));
    const group = api.group({ members, type: isForum ? 'forum' : 'supergroup' });
    const table = { people: size, standIns: dice.between(size < 4 ? 1 : 0, 1) };
    this.#run = run;
    this.#owner = members[0];
    this.#botId = api.bot.id;
    this.group = group;
    this.topic = isForum ? group.createTopic() : undefined;
    this.players = members.map(
      (person) =>
        new RandomPlayer(run, { api, group, person, table, gameTime, consents: dice.chance(0.85) }),
    );
    for (const player of this.players) {
      schedule.every(
        () => dice.between(200, 1500),
        () => this.game && player.act(this.game),
      );
    }
    this.#openLobby();
  }

  /** The game that the group plays, once the bot has opened it. */
  get game(): GameRecord | undefined {
    return this.#games[0];
  }

  /** The game has ended, or it broke and the group has opened another. */
  get isDone(): boolean {
    const [game, next] = this.#games;
    return game?.wasDiscarded ? next !== undefined : (game?.isOver ?? false);
  }

  wasTold(notice: SetAsideNotice): boolean {
    const { text } = setAsideReply('sv', notice);
    return this.group.botMessages.some(
      ({ id }) => this.#run.recorder.shown.get(`${this.group.id}/${id}`) === text,
    );
  }

  /** Does as the bot says when it tells that the game is broken: ends it, and opens another. */
  startOverOnceTold(): void {
    this.#run.schedule.after(2000, () => {
      if (!this.wasTold('game')) return this.startOverOnceTold();
      this.#say('/avbryt');
      this.#restoreRank();
      this.#openLobby();
    });
  }

  /** Asks as often as one may, until it is told to stop. So many at once would be a flood. */
  keepAskingForStatus(): () => void {
    const { schedule, dice } = this.#run;
    const askLater = (): (() => void) =>
      schedule.after(dice.between(7000, 10_000), () => {
        this.#say('/status');
        stop = askLater();
      });
    let stop = askLater();
    return () => stop();
  }

  get #games(): readonly GameRecord[] {
    return this.#run.recorder.gamesIn(this.group.id);
  }

  /** A lock leaves the bot an ordinary member, and only an admin opens a lobby. */
  #restoreRank(): void {
    if (this.group.chat.statusOf(this.#botId) === 'member') this.group.promoteBot();
  }

  #openLobby(): void {
    this.#say(`/nyttspel ${this.#run.setup.pace}`);
  }

  #say(text: string): void {
    this.#owner?.say(this.group, text, { topic: this.topic });
  }
}
