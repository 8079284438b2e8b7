import type { Effects, RecordedReply, SceneRun, StoredScene } from '@golare/store';
import {
  type Ledger,
  type ModelClient,
  maskedPrompt,
  maskedTonePrompt,
  maskQuotes,
  type Plan,
  type PromptFiles,
  type Scene,
  type Wording,
} from '@golare/voice';

/** What stands for a line's words in a record. An empty text would mean a line edited away. */
const NO_WORDS = '…';

/** Notes what a task about one game reads, asks and is told, as it happens. It keeps no chat text. */
export class SceneRecorder {
  readonly #stored: StoredScene;
  readonly #run: SceneRun;

  constructor(stored: StoredScene, facts: Pick<SceneRun, 'at' | 'hasToneModel'>) {
    this.#stored = stored;
    this.#run = {
      ...facts,
      v: 1,
      kind: 'scene',
      gameId: stored.gameId,
      erasures: stored.erasures,
      scene: withoutWords(stored),
      tipCount: stored.tips.length,
      wording: null,
      labelling: null,
      calls: [],
      effects: null,
    };
  }

  /** Gives the same ledger, but notes each call that is settled. */
  watchLedger<Ticket>(ledger: Ledger<Ticket>): Ledger<Ticket> {
    return {
      reserve: (usd) => ledger.reserve(usd),
      settle: (ticket, call) => {
        this.#run.calls.push(call);
        return ledger.settle(ticket, call);
      },
    };
  }

  /** Gives the same model, but notes what it answers and what the guards say to that. */
  watchModel(model: ModelClient): ModelClient {
    const [run, stored] = [this.#run, this.#stored];
    return {
      ...model,
      async write(call, options) {
        let content: string | null = null;
        const read: typeof call.read = (given) => {
          content = given;
          return call.read(given);
        };
        const answer = await model.write({ ...call, read }, options);
        const reply =
          'value' in answer
            ? { text: String(answer.value), failure: null }
            : { text: content, failure: answer.failure };
        run.wording?.replies.push({ ...reply, refusedBy: null, masked: false });
        return answer;
      },
      noteRejection(guard) {
        const reply = run.wording?.replies.at(-1);
        if (reply) reply.refusedBy = guard;
        model.noteRejection(guard);
      },
      async labelLines(batch, options) {
        const labels = await model.labelLines(batch, options);
        run.labelling = {
          prompt: maskedTonePrompt(model.prompts, batch),
          labels: [...labels].map(([id, label]) => ({ id, ...label })),
        };
        // A relabelling needs the nicknames. It may keep them, since its run goes when the game ends.
        run.scene.people = stored.people;
        return labels;
      },
    };
  }

  notePlan(plan: Plan, scene: Scene, prompts: PromptFiles): void {
    const prompt = maskedPrompt(plan, scene, prompts);
    this.#run.wording = { plan, prompt, replies: [], avoidedQuote: false };
  }

  noteWords(words: Wording | null): void {
    if (this.#run.wording) this.#run.wording.avoidedQuote = words?.avoidedQuote ?? false;
  }

  /** Gives the run so far. It has no effects if the handler failed. */
  finish(effects: Effects | null): SceneRun {
    const { wording } = this.#run;
    const replies = wording?.replies.map((reply) => {
      // A reply that was used has passed the guard against quotes.
      const wasUsed = effects !== null && !reply.failure && !reply.refusedBy;
      return wasUsed ? reply : this.#withoutQuotes(reply);
    });
    return { ...this.#run, effects, wording: wording && { ...wording, replies: replies ?? [] } };
  }

  #withoutQuotes(reply: RecordedReply): RecordedReply {
    const text = reply.text && maskQuotes(reply.text, this.#stored.lines);
    return { ...reply, text, masked: text !== reply.text };
  }
}

/** Leaves out chat text, nicknames and who opened the lobby, which players may have erased. */
function withoutWords(stored: StoredScene): StoredScene {
  return {
    ...stored,
    state: { ...stored.state, openedBy: null },
    people: stored.people.map((person) => ({ ...person, nicknames: [] })),
    lines: stored.lines.map((line) => ({ ...line, text: line.text && NO_WORDS })),
  };
}
