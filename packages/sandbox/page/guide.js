import { button, setText } from './dom.js';

/** The bar that says what to do next, and holds the controls that Telegram does not have. */
export class Guide {
  #root = document.querySelector('#guide');
  #skip = this.#root.querySelector('.skip');
  #show = this.#root.querySelector('.show');
  #next = this.#root.querySelector('.next');
  /** The messages whose advice the reader has moved on from. */
  #passed = new Set();
  #offered = '';
  #options;

  constructor(options) {
    const { words, skip } = options;
    this.#options = options;
    this.#show.textContent = words.show;
    this.#next.textContent = words.next;
    this.#skip.textContent = words.skip;
    this.#skip.disabled = false;
    this.#skip.onclick = async () => {
      Object.assign(this.#skip, { disabled: true, textContent: words.skipping });
      await skip();
      Object.assign(this.#skip, { disabled: false, textContent: words.skip });
    };
  }

  update(guide) {
    const { step, key, waiting, next, msLeft, maySkip = false, shortcuts = [] } = guide;
    if (next && this.#passed.has(key)) return this.update(next);
    const { words, me, reveal, mark } = this.#options;
    const [title, detail] = words.steps[step];
    this.#root.dataset.step = step;
    this.#root.classList.toggle('your-move', key !== undefined && !maySkip);
    setText(this.#root.querySelector('.step'), title);
    setText(this.#root.querySelector('.detail'), detail.replace('{me}', me));
    setText(this.#root.querySelector('.countdown'), msLeft === undefined ? '' : clock(msLeft));
    this.#show.hidden = key === undefined;
    this.#show.onclick = () => reveal(key);
    this.#next.hidden = !next;
    this.#next.onclick = () => {
      this.#passed.add(key);
      this.update(next);
      reveal(next.key);
    };
    this.#skip.hidden = !maySkip;
    this.#offer(shortcuts);
    mark({ wanted: key, waiting });
  }

  #offer(shortcuts) {
    const { words, say } = this.#options;
    // Buttons that are replaced every second would lose the focus, and taps.
    if (JSON.stringify(shortcuts) === this.#offered) return;
    this.#offered = JSON.stringify(shortcuts);
    const chips = shortcuts.map(({ id, chat, command }) =>
      button(`chip ${id}`, () => say(chat, command), words.shortcuts[id]),
    );
    this.#root.querySelector('.shortcuts').replaceChildren(...chips);
  }
}

function clock(ms) {
  const seconds = Math.max(0, Math.round(ms / 1000));
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .slice(parts[0] > 0 ? 0 : 1)
    .map((part, place) => String(part).padStart(place > 0 ? 2 : 1, '0'))
    .join(':');
}
