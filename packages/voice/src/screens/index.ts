export type { Button, Content, Draft, Narration, Priority } from './draft.ts';
export { escapeHtml, isolate, nameHtml, plainText, wellFormed } from './html.ts';
export { MESSAGE_LIMIT, splitHtml } from './split-html.ts';
