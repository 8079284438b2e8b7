import { avatar, button, element, oneLine, tintOf } from './dom.js';
import { showPhoto } from './notices.js';
import { richText } from './rich-text.js';

/** Draws a message into its row. An edit draws into the same row, and keeps the focus. */
export function drawMessage(row, message, context) {
  const focused = row.contains(document.activeElement) && document.activeElement.dataset.id;
  row.classList.toggle('mine', message.mine);
  row.classList.toggle('from-bot', message.from.bot);
  row.replaceChildren(
    avatar(message.from),
    element('div', { className: 'stack' }, bubble(message, context), keyboard(message, context)),
    replyButton(message, context),
  );
  const keys = [...row.querySelectorAll('.key')];
  keys.find((key) => key.dataset.id === focused)?.focus({ preventScroll: true });
}

function bubble(message, context) {
  const { from, replyTo, photo, at } = message;
  const { words } = context;
  const time = new Date(at).toLocaleTimeString(words.locale, { timeStyle: 'short' });
  return element(
    'div',
    { className: 'bubble' },
    element(
      'div',
      { className: `sender ${tintOf(from)}` },
      element('bdi', {}, from.name),
      from.bot && element('small', {}, words.bot),
    ),
    replyTo &&
      button(
        'quote',
        () => context.reveal(replyTo.key),
        element('strong', {}, replyTo.name),
        element('span', {}, oneLine(replyTo.text)),
      ),
    photo &&
      button('photo', () => showPhoto(photo), element('img', { src: photo, alt: words.photo })),
    element(
      'div',
      { className: 'text', dir: 'auto' },
      ...richText(message, context),
      element('time', { className: 'sent' }, time),
    ),
  );
}

function keyboard(message, context) {
  if (message.buttons.length === 0) return null;
  const rows = message.buttons.map((row) =>
    element('div', { className: 'keys' }, ...row.map((spec) => key(message, spec, context))),
  );
  return element('div', { className: 'keyboard' }, ...rows);
}

function key(message, { text, style = '', url, callback_data: data }, context) {
  const press = async () => {
    node.ariaBusy = 'true';
    await (url ? context.follow(url) : context.tap(message.key, data));
    node.ariaBusy = null;
  };
  const node = button(`key ${style}`, press, element('bdi', {}, text));
  node.dataset.id = data ?? url;
  return node;
}

function replyButton(message, context) {
  const node = button('reply', () => context.replyTo(message), '↩');
  // One stop for each message would bury the game's buttons.
  return Object.assign(node, { ariaLabel: context.words.reply, tabIndex: -1 });
}
