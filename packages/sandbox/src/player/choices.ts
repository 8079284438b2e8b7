import type { ChatMessage, Person } from '@golare/fake-telegram';
import { sideOf } from '@golare/game';
import { roleNamed } from '../languages/packs.ts';

/** What a person knows when a message asks them to choose. */
export interface ChoiceContext {
  readonly person: Person;
  /** As their role DM names it, such as `Golare`. */
  readonly role: string | undefined;
  readonly message: ChatMessage;
  /** How many team pickers the game has shown so far. */
  readonly pickers: number;
}

/** Makes one choice, or gives null to let the deadline pass. A test may do other things in it first. */
type Chooser<T> = (context: ChoiceContext) => T | null | Promise<T | null>;

export interface Choices {
  readonly consent: (person: Person) => boolean;
  /** A line for the group, asked of everyone at each new picker. */
  readonly chat: Chooser<string>;
  /** Who to pick first. The other seats follow in order until the team is full. */
  readonly team: Chooser<readonly Person[]>;
  readonly vote: Chooser<'yes' | 'no'>;
  readonly action: Chooser<'secure' | 'snitch'>;
  /** Who to name first in Sista Chansen. */
  readonly guess: Chooser<readonly Person[]>;
}

export const DEFAULT_CHOICES: Choices = {
  consent: () => true,
  chat: () => null,
  team: () => [],
  vote: () => 'yes',
  action: ({ role: name }) => {
    const role = roleNamed(name ?? '');
    return role && sideOf(role) === 'aina' ? 'snitch' : 'secure';
  },
  guess: () => [],
};
