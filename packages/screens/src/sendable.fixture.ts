import { parseHtml } from '@golare/fake-telegram';
import type { Content } from './draft.ts';
import { parseTap } from './taps.ts';

/** What Telegram would refuse about a message, or a reader would trip on. Throws on bad HTML. */
export function faultsOf({ text, buttons = [], picture }: Content): string[] {
  const shown = parseHtml(text).text;
  const caption = parseHtml(picture?.caption ?? '').text;
  const data = buttons.flat().flatMap((button) => ('data' in button ? button.data : []));
  const checks = {
    empty: shown.trim() === '',
    'too long': shown.length > 4096 || caption.length > 1024,
    'ill-formed': !text.isWellFormed() || text.includes('\0'),
    'a value is missing': /undefined|null|NaN|\[object/.test(shown),
    'direction leaks':
      /[\u202a-\u202e]/.test(shown) ||
      shown.split('\u2068').length !== shown.split('\u2069').length,
    'blank label': buttons.flat().some(({ label }) => !/[\p{L}\p{N}\p{P}\p{S}]/u.test(label)),
    'labels alike': new Set(buttons.flat().map(({ label }) => label)).size < buttons.flat().length,
    'bad callback data': data.some((one) => Buffer.byteLength(one) > 64 || !parseTap(one)),
  };
  return Object.entries(checks).flatMap(([fault, found]) => (found ? `${fault}: ${text}` : []));
}
