import { avatar, element, oneLine } from './dom.js';

const SHOWN_MS = 4000;

/** A tap's answer: a passing toast, or an alert to dismiss. */
export function showAnswer({ text, alert }) {
  if (!text) return;
  if (alert) {
    openDialog('#alert').querySelector('p').textContent = text;
    return;
  }
  const toast = document.querySelector('#toast');
  toast.textContent = text;
  flash(toast);
}

export function showPhoto(url) {
  openDialog('#viewer').querySelector('img').src = url;
}

/** Tells of a message in the chat that a phone is not showing. */
export function showBanner({ from, text }, open) {
  const banner = document.querySelector('#banner');
  banner.replaceChildren(
    avatar(from),
    element('div', {}, element('strong', {}, from.name), element('span', {}, oneLine(text))),
  );
  banner.onclick = open;
  banner.hidden = false;
  flash(banner).onfinish = hideBanner;
}

export function hideBanner() {
  document.querySelector('#banner').hidden = true;
}

function flash(node) {
  for (const animation of node.getAnimations()) animation.cancel();
  return node.animate({ opacity: [0, 1, 1, 0], offset: [0, 0.03, 0.93, 1] }, SHOWN_MS);
}

function openDialog(selector) {
  const dialog = document.querySelector(selector);
  dialog.onclick = () => dialog.close();
  if (!dialog.open) dialog.showModal();
  return dialog;
}
