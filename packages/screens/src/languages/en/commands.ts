import type { Pack } from '../sv/index.ts';

export const commands: Pack['commands'] = {
  newGame: { name: 'newgame', does: 'Open a new game' },
  status: { name: 'status', does: 'Where things stand' },
  history: { name: 'history', does: 'Every crew, vote and result so far' },
  rules: { name: 'rules', does: 'The rules, in short' },
  help: { name: 'help', does: 'Every command' },
  leave: { name: 'leave', does: 'Leave the game' },
  back: { name: 'back', does: 'Take your seat back' },
  handOver: { name: 'handover', does: "Give a stand-in's seat away" },
  pause: { name: 'pause', does: 'Pause the game' },
  resume: { name: 'resume', does: 'Carry on after a pause' },
  cancel: { name: 'cancel', does: 'Cancel the game and show the roles' },
  settings: { name: 'settings', does: 'Language, pace, time zone and call-outs' },
  role: { name: 'role', does: 'See your secret role' },
  relay: { name: 'whisper', does: 'Send an anonymous note' },
  watch: { name: 'watch', does: 'Tail someone on the crew' },
  investigate: { name: 'investigate', does: 'Ask whether someone is a Snitch' },
  tip: { name: 'tip', does: 'Tip Guzman off about someone' },
  nickname: { name: 'nickname', does: 'Say what the others call you' },
  privacy: { name: 'privacy', does: 'What is stored, and your consent' },
  forget: { name: 'forget', does: 'Erase what is stored about you' },
};
