import {
  type ChatLine,
  CONTEXT_LINES,
  createReader,
  type Reader,
  type Reading,
} from '@golare/behavior';
import type { ChatMessage, Group, Person } from '@golare/fake-telegram';
import type { Language } from '@golare/game';

/** A line in the group, and what the reader makes of it. The reading's ids are user ids. */
export interface GroupLine {
  readonly message: ChatMessage;
  readonly reading: Reading;
}

/** Reads a group's chat with the reader that Guzman uses. */
export class Listener {
  readonly #group: Group;
  readonly #people: readonly Person[];
  readonly #readers: Partial<Record<Language, Reader>> = {};
  #before: ChatLine[] = [];
  #heardUpTo = 0;

  constructor(group: Group, people: readonly Person[]) {
    this.#group = group;
    this.#people = people;
  }

  /** The lines that have been written since the last call, oldest first. */
  newLines(language: Language): GroupLine[] {
    const { messages } = this.#group;
    const fresh = messages.slice(messages.findLastIndex((m) => m.order <= this.#heardUpTo) + 1);
    this.#heardUpTo = fresh.at(-1)?.order ?? this.#heardUpTo;
    return fresh
      .filter(({ fromBot, text }) => !fromBot && text !== '' && !text.startsWith('/'))
      .map((message) => ({ message, reading: this.#read(message, language) }));
  }

  #read(message: ChatMessage, language: Language): Reading {
    this.#readers[language] ??= createReader({
      language,
      roster: this.#people.map(({ id, name }) => ({ id: String(id), name })),
    });
    const line = chatLineOf(message);
    const answered = message.replyTo?.fromBot === false ? chatLineOf(message.replyTo) : undefined;
    const reading = this.#readers[language].read(line, { before: this.#before, answered });
    this.#before = [...this.#before, line].slice(-CONTEXT_LINES);
    return reading;
  }
}

function chatLineOf({ from, text, at, replyTo }: ChatMessage): ChatLine {
  const answersPerson = replyTo?.fromBot === false;
  return {
    from: String(from.id),
    text,
    at,
    replyTo: answersPerson ? String(replyTo.from.id) : null,
    toBot: replyTo?.fromBot,
  };
}
