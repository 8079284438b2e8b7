import type { ChatMessage, Person } from '@golare/fake-telegram';
import { sideOf } from '@golare/game';
import { roleNamed } from '../languages/packs.ts';

/** Someone is asked for something. */
export interface ChoiceContext {
  readonly person: Person;
  /** As their role DM names it, such as `Golare`. */
  readonly role: string | undefined;
  readonly message: ChatMessage;
  /** How many team pickers the game has shown so far. */
  readonly pickers: number;
}

/** Null does nothing, and lets the deadline pass. A choice may take its time, to stage something. */
type Choice<T> = (turn: ChoiceContext) => T | null | Promise<T | null>;

export interface Choices {
  readonly consent: (person: Person) => boolean;
  /** A line for the group, asked of everyone at each new picker. */
  readonly chat: Choice<string>;
  /** Who to pick first. The other seats follow in order until the team is full. */
  readonly team: Choice<readonly Person[]>;
  readonly vote: Choice<'yes' | 'no'>;
  readonly action: Choice<'secure' | 'snitch'>;
  /** Who to name first in Sista Chansen. */
  readonly guess: Choice<readonly Person[]>;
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
