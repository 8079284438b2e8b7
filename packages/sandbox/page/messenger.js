import { Guide } from './guide.js';
import { hideBanner, showAnswer, showBanner } from './notices.js';
import { Pane } from './pane.js';
import { WORDS } from './words.js';

const OPEN_CHAT = 'open chat';

/** The whole page, built from a snapshot of both chats. It replaces the `earlier` one, if any. */
export class Messenger {
  #words;
  #panes;
  #guide;
  #isOffline = false;

  constructor({ language, me, group, bot, messages }, earlier) {
    const words = WORDS[language];
    const act = (action) => this.#act(action);
    const pane = (name, peer, subtitle) =>
      new Pane({ name, peer, subtitle, words, act, open: () => this.#open(name) });
    this.language = language;
    this.beganAt = messages[0]?.at;
    this.#words = words;
    this.#panes = {
      group: pane('group', { id: 0, name: group.title }, words.members(group.members)),
      dm: pane('dm', { name: bot, bot: true }, words.botChat),
    };
    this.#guide = new Guide({
      words,
      me,
      reveal: (key) => this.#reveal(key),
      mark: (keys) => this.#mark(keys),
      skip: () => this.#actIn('group', { type: 'skip' }),
      say: (chat, text) => this.#actIn(chat, { type: 'say', chat, text }),
    });

    const panes = Object.values(this.#panes);
    document.documentElement.lang = language;
    document.querySelector('#tabs').replaceChildren(...panes.map(({ tab }) => tab));
    document.querySelector('#panes').replaceChildren(...panes.map(({ root }) => root));
    document.querySelector('#app').hidden = false;
    document.querySelector('#starting').hidden = true;
    for (const message of messages) this.#panes[message.chat].put(message);
    const isNewSandbox = earlier?.beganAt !== undefined && earlier.beganAt !== this.beganAt;
    if (isNewSandbox) showAnswer({ text: words.restarted });
    const hasDm = messages.some(({ chat }) => chat === 'dm');
    this.#open((hasDm && sessionStorage.getItem(OPEN_CHAT)) || 'group');
  }

  receive(message) {
    const pane = this.#panes[message.chat];
    const isUnseen = !pane.has(message.key) && !pane.isVisible && !message.mine;
    pane.put(message);
    if (!isUnseen) return;
    pane.countUnread();
    if (message.chat === 'dm') showBanner(message, () => this.#reveal(message.key));
  }

  remove({ chat, key }) {
    this.#panes[chat].remove(key);
  }

  update({ guide, chats }) {
    for (const [name, pane] of Object.entries(this.#panes)) pane.update(chats[name]);
    this.#guide.update(guide);
  }

  goOffline() {
    this.#isOffline = true;
    this.#guide.update({ step: 'offline' });
  }

  #mark(keys) {
    for (const pane of Object.values(this.#panes)) pane.mark(keys);
  }

  #open(name) {
    sessionStorage.setItem(OPEN_CHAT, name);
    hideBanner();
    for (const [other, pane] of Object.entries(this.#panes)) pane.isOpen = other === name;
  }

  #reveal(key) {
    if (key === undefined) return this.#catchUp('group');
    const name = this.#panes.dm.has(key) ? 'dm' : 'group';
    this.#open(name);
    this.#panes[name].reveal(key);
  }

  #catchUp(name) {
    this.#open(name);
    for (const pane of Object.values(this.#panes)) pane.toLatest();
  }

  /** Does something whose outcome will appear at the end of a chat. */
  #actIn(name, action) {
    this.#catchUp(name);
    return this.#act(action);
  }

  /** Tells whether the server took the action. Nothing is sent to chats that the page cannot see. */
  async #act(action) {
    const reaction = this.#isOffline ? null : await post(action).catch(() => null);
    showAnswer(reaction ?? { text: this.#words[this.#isOffline ? 'notSent' : 'unanswered'] });
    if (reaction?.open) this.#open(reaction.open);
    return reaction !== null;
  }
}

async function post(action) {
  const response = await fetch('/sandbox/actions', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(action),
  });
  return response.ok ? response.json() : null;
}
