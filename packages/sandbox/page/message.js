import { avatar, button, element, oneLine, setText, tintOf } from './dom.js';
import { showPhoto } from './notices.js';
import { richText } from './rich-text.js';

export function drawMessage(message, context) {
  const row = element(
    'article',
    { className: message.mine ? 'message mine' : 'message', tabIndex: -1 },
    avatar(message.from),
    element('div', { className: 'stack' }, bubble(message, context), keyboard(message, context)),
    replyButton(message, context),
  );
  row.dataset.from = message.from.id;
  return row;
}

/** Buttons that an edit keeps stay the same nodes, or a tap that is under way would be lost. */
export function redrawMessage(row, message, context) {
  row.querySelector('.words').replaceChildren(...richText(message, context));
  row.querySelector('.reply').replaceWith(replyButton(message, context));
  const shown = row.querySelector('.keyboard');
  if (shown?.dataset.targets === targetsOf(message)) {
    const keys = shown.querySelectorAll('.key');
    for (const [place, spec] of message.buttons.flat().entries()) dress(keys[place], spec);
    return;
  }
  shown?.remove();
  row.querySelector('.stack').append(keyboard(message, context) ?? '');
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
      element('span', { className: 'words' }, ...richText(message, context)),
      element('time', { className: 'sent' }, time),
    ),
  );
}

function keyboard(message, context) {
  if (message.buttons.length === 0) return null;
  const rows = message.buttons.map((row) =>
    element('div', { className: 'keys' }, ...row.map((spec) => key(message, spec, context))),
  );
  const node = element('div', { className: 'keyboard' }, ...rows);
  node.dataset.targets = targetsOf(message);
  return node;
}

function targetsOf({ buttons }) {
  return JSON.stringify(buttons.map((row) => row.map((spec) => spec.url ?? spec.callback_data)));
}

function key(message, spec, context) {
  const press = async () => {
    // A double tap is one tap.
    if (node.ariaBusy) return;
    node.ariaBusy = 'true';
    await (spec.url ? context.follow(spec.url) : context.tap(message.key, spec.callback_data));
    node.ariaBusy = null;
  };
  const node = button('key', press, element('bdi'));
  dress(node, spec);
  return node;
}

function dress(node, { text, style = '' }) {
  node.className = `key ${style}`;
  setText(node.firstChild, text);
}

function replyButton(message, context) {
  const node = button('reply', () => context.replyTo(message), '↩');
  // One stop for each message would bury the game's buttons.
  return Object.assign(node, { ariaLabel: context.words.reply, tabIndex: -1 });
}
