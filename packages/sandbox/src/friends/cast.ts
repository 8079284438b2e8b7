import type { Person } from '@golare/fake-telegram';
import type { Temperament } from './phrasebook.ts';

export interface FriendTraits {
  readonly name: string;
  readonly temperament: Temperament;
  /** How likely they are to speak when they have something to say, from 0 to 1. */
  readonly talkative: number;
  /** The round from which they speak only when spoken to, which gives Guzman something to notice. */
  readonly quietFrom?: number;
  /** They sometimes promise one vote and cast the other, whatever their role. */
  readonly fickle?: boolean;
}

export interface Friend extends FriendTraits {
  readonly person: Person;
}

export const CAST: readonly FriendTraits[] = [
  { name: 'Sara', temperament: 'hothead', talkative: 0.8, fickle: true },
  { name: 'Ali', temperament: 'analyst', talkative: 0.6 },
  { name: 'Nour', temperament: 'joker', talkative: 0.95, quietFrom: 3 },
  { name: 'Erik', temperament: 'worrier', talkative: 0.5, fickle: true },
  { name: 'Maja', temperament: 'peacemaker', talkative: 0.55 },
  { name: 'Leo', temperament: 'joker', talkative: 0.25 },
  { name: 'Fatima', temperament: 'analyst', talkative: 0.3 },
  { name: 'Jonas', temperament: 'peacemaker', talkative: 0.25 },
  { name: 'Elin', temperament: 'worrier', talkative: 0.3 },
  { name: 'Omar', temperament: 'hothead', talkative: 0.3 },
];
