/** Strings among the children become text nodes, so nothing that a player writes is ever markup. */
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

export function button(className, onclick, ...children) {
  return element('button', { type: 'button', className, onclick }, ...children);
}

/** Leaves equal text alone, so that a screen reader does not announce it again. */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

const TINTS = 7;

export function tintOf({ id, bot }) {
  return bot ? 'tint-bot' : `tint-${id % TINTS}`;
}

export function avatar(who) {
  if (who.bot) return element('img', { className: 'avatar', src: '/sandbox/guzman.svg', alt: '' });
  const [initial = ''] = who.name;
  return element('span', { className: `avatar ${tintOf(who)}`, ariaHidden: 'true' }, initial);
}

export function oneLine(text) {
  return text.replace(/\s*\n\s*/g, ' · ');
}
