export { botProfiles } from './bot-profile.ts';
export {
  allCommandNames,
  type CommandId,
  commandMenus,
  commandNames,
  parsePace,
} from './commands.ts';
export type { Button, Content, Draft, Narration } from './draft.ts';
export { withGroupNote } from './group-name.ts';
export { type SetAsideNotice, setAsideReply, silencesGroup } from './holds.ts';
export { escapeHtml, isolate, nameHtml, plainText } from './html.ts';
export { present, type Transition } from './present.ts';
export * from './replies/bot-rights.ts';
export * from './replies/consent.ts';
export * from './replies/full-reveal.ts';
export * from './replies/guide.ts';
export * from './replies/history.ts';
export * from './replies/lobby-alerts.ts';
export * from './replies/nicknames.ts';
export * from './replies/notes.ts';
export * from './replies/notices.ts';
export * from './replies/operator.ts';
export * from './replies/own-record.ts';
export * from './replies/season.ts';
export * from './replies/seat-menus.ts';
export * from './replies/settings.ts';
export * from './replies/tips.ts';
export { splitHtml } from './split-html.ts';
export * from './start-links.ts';
export {
  encodeTap,
  isMenuTap,
  type MenuTopic,
  parseTap,
  type Tap,
  type TapKind,
  type TapOf,
} from './taps.ts';
