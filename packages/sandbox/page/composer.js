import { button, element, oneLine } from './dom.js';

/** The field to write in, with the message being answered and the bot's command menu. */
export class Composer {
  #commands = [];
  #replyKey;
  #draftKey;
  #words;
  #send;
  #input;
  #menu;
  #opener;
  #replying;

  constructor(root, { name, words, send }) {
    this.#words = words;
    this.#send = send;
    this.#input = root.querySelector('input');
    this.#menu = root.querySelector('.menu');
    this.#opener = root.querySelector('.open-menu');
    this.#replying = root.querySelector('.replying');
    this.#draftKey = `draft ${name}`;
    this.#input.value = sessionStorage.getItem(this.#draftKey) ?? '';
    this.#input.placeholder = words.write[name];
    this.#input.ariaLabel = words.write[name];
    this.#opener.ariaLabel = words.menu;
    root.querySelector('.send').ariaLabel = words.send;

    root.querySelector('form').onsubmit = (event) => {
      event.preventDefault();
      this.#submit(this.#input.value);
    };
    this.#input.oninput = () => {
      this.#keepDraft();
      this.#list(/^\/(\w*)$/.exec(this.#input.value)?.[1]);
    };
    this.#opener.onclick = () => this.#list(this.#menu.hidden ? '' : undefined);
    this.#replying.onclick = () => this.replyTo(undefined);
    root.querySelector('.scroller').addEventListener('click', () => this.#list(undefined));
    root.onkeydown = ({ key }) => {
      if (key !== 'Escape') return;
      this.#list(undefined);
      this.replyTo(undefined);
    };
  }

  set commands(commands) {
    this.#commands = commands;
  }

  replyTo(message) {
    this.#replyKey = message?.key;
    this.#replying.hidden = !message;
    if (!message) return;
    this.#replying.firstChild.textContent = this.#words.replyingTo(message.from.name);
    this.#replying.lastChild.textContent = oneLine(message.text);
    this.#input.focus();
  }

  /** Lists the commands that begin with a prefix, or closes the menu without one. */
  #list(prefix) {
    const items = this.#commands
      .filter(({ command }) => prefix !== undefined && command.startsWith(prefix))
      .map(({ command, description }) =>
        button(
          'command',
          () => this.#submit(`/${command}`),
          element('strong', {}, `/${command}`),
          element('span', {}, description),
        ),
      );
    this.#menu.replaceChildren(...items);
    this.#menu.hidden = items.length === 0;
    this.#opener.ariaExpanded = String(items.length > 0);
  }

  /** A half-typed line outlives a reload, and a restart of the server. */
  #keepDraft() {
    sessionStorage.setItem(this.#draftKey, this.#input.value);
  }

  async #submit(text) {
    if (text.trim() === '') return;
    const sent = this.#send(text, this.#replyKey);
    this.#input.value = '';
    this.#list(undefined);
    this.replyTo(undefined);
    if (!(await sent)) this.#input.value ||= text;
    this.#keepDraft();
  }
}
