import { Composer } from './composer.js';
import { avatar, button, element, oneLine, setText } from './dom.js';
import { drawMessage, redrawMessage } from './message.js';

/** A reader this close to the end is carried along by new messages. */
const NEAR_END_PX = 60;

/** One chat: its heading, pinned message, history and composer, and its tab on a phone. */
export class Pane {
  root = document.querySelector('#pane').content.firstElementChild.cloneNode(true);
  #list = this.root.querySelector('.messages');
  #scroller = this.root.querySelector('.scroller');
  #toLatest = this.root.querySelector('.to-latest');
  #badge = element('span', { className: 'badge' });
  #rows = new Map();
  #following = true;
  #context;
  #composer;

  constructor({ name, peer, subtitle, words, act, open }) {
    const send = (text, replyTo) => {
      this.#follow(true);
      return act({ type: 'say', chat: name, text, replyTo });
    };
    this.#composer = new Composer(this.root, { name, words, send });
    this.#context = {
      words,
      send,
      tap: (key, data) => {
        // What the guide asks for has its outcome at the end of the chat.
        if (this.#rows.get(key).matches('.wanted')) this.toLatest();
        return act({ type: 'tap', key, data });
      },
      follow: (url) => act({ type: 'open', url }),
      reveal: (key) => this.reveal(key),
      replyTo: (message) => this.#composer.replyTo(message),
    };
    const heading = () => [
      avatar(peer),
      element('div', {}, element('strong', {}, peer.name), element('span', {}, subtitle)),
    ];
    this.tab = button(`heading ${name}`, open, ...heading(), this.#badge);
    this.root.id = name;
    this.root.ariaLabel = peer.name;
    this.root.querySelector('.heading').append(...heading());
    this.root.querySelector('.pinned strong').textContent = words.pinned;
    if (peer.bot) this.#list.dataset.empty = words.emptyChat;
    this.#toLatest.ariaLabel = words.latest;
    this.#watchScrolling();
  }

  get isVisible() {
    return this.root.offsetParent !== null;
  }

  set isOpen(isOpen) {
    this.root.classList.toggle('open', isOpen);
    this.tab.ariaCurrent = String(isOpen);
    if (isOpen) this.#badge.textContent = '';
  }

  has(key) {
    return this.#rows.has(key);
  }

  /** Adds a message, or redraws one that was edited. */
  put(message) {
    const known = this.#rows.get(message.key);
    if (known) return redrawMessage(known, message, this.#context);
    const row = drawMessage(message, this.#context);
    row.classList.toggle(
      'continues',
      this.#list.lastElementChild?.dataset.from === row.dataset.from,
    );
    this.#rows.set(message.key, row);
    this.#list.append(row);
  }

  remove(key) {
    this.#rows.get(key)?.remove();
    this.#rows.delete(key);
  }

  countUnread() {
    this.#badge.textContent = Number(this.#badge.textContent) + 1;
  }

  update({ pinned, menu }) {
    this.#composer.commands = menu;
    const bar = this.root.querySelector('.pinned');
    const words = this.#rows.get(pinned)?.querySelector('.words');
    bar.hidden = !words;
    bar.onclick = () => this.reveal(pinned);
    setText(bar.lastChild, oneLine(words?.textContent ?? ''));
  }

  /** Marks the message that the guide speaks of and the one that waits, if they are in this chat. */
  mark({ wanted, waiting }) {
    for (const [key, row] of this.#rows) {
      row.classList.toggle('wanted', key === wanted);
      row.classList.toggle('waiting', key === waiting);
    }
  }

  reveal(key) {
    const row = this.#rows.get(key);
    if (!row) return;
    // Text is read from its start, and buttons lie at the end.
    row.scrollIntoView({ block: row.querySelector('.keyboard') ? 'end' : 'start' });
    row.focus({ preventScroll: true });
    this.#follow(this.#isNearEnd());
    row.animate({ backgroundColor: ['#5aa7e844', 'transparent'] }, 1200);
  }

  /** Catches up with the chat, as after the reader's own move. */
  toLatest() {
    this.#follow(true);
  }

  #watchScrolling() {
    let last = { top: 0, height: 0 };
    const measure = () => ({ top: this.#scroller.scrollTop, height: this.#scroller.scrollHeight });
    this.#scroller.onscroll = () => {
      const now = measure();
      // A history that grows or shrinks also scrolls, and only the reader may let go of the end.
      if (this.#isNearEnd()) this.#setFollowing(true);
      else if (now.top < last.top && now.height === last.height) this.#setFollowing(false);
      last = now;
    };
    const observer = new ResizeObserver(() => {
      this.#follow(this.#following);
      last = measure();
    });
    observer.observe(this.#list);
    observer.observe(this.#scroller);
    this.#toLatest.onclick = () => this.toLatest();
  }

  #isNearEnd() {
    const { scrollHeight, scrollTop, clientHeight } = this.#scroller;
    return scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
  }

  #follow(following) {
    this.#setFollowing(following);
    if (following) this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }

  #setFollowing(following) {
    this.#following = following;
    this.#toLatest.hidden = following;
    this.#scroller.classList.toggle('following', following);
  }
}
