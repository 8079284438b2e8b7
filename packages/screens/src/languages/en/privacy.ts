import type { Pack } from '../sv/index.ts';

export const privacy: Pack['privacy'] = {
  policy: `🔒 <b>What I know about you</b>

<b>If you let me listen</b>, I keep your latest messages in the group while you are in a game, and count how much you write and in what tone. I note what you claim, without your words: whom you accuse or vouch for, what you promise, which role you say you have, and whether you will be away. Of a voice note, a picture or a reaction I keep only the time. I also remember what you tell me with /tip and /nickname.

The text and the tips are erased when the game ends, however it ends, and the rest 30 days later, with any whisper that has passed a tip on. Your nicknames go with your last game in the group. If you say no, none of that is stored, and you still play in full.

<b>An AI provider</b> gets short excerpts, the players' names and nicknames, and my notes, if whoever runs this bot has connected one.

<b>To run the game</b>, I keep your Telegram id, your name, your answers about listening and results, where you want to be pinged, and your moves. A finished game is erased after 30 days, and a /whisper note once it is delivered.

<b>Your results</b> make up /stats and old grudges: your name and what the group sees when a game ends, never anything from the chat. They are kept for 30 days, or until further notice if you say yes to that. You can also stay out altogether.

/forget erases your chat, my notes and your results at once, and the rest as soon as the games that you have been in are over. What is erased can linger in the database's files: for an hour in the built-in one, and on a database server or in backups for as long as whoever runs this bot states.`,
  listening: (group) => `👂 In ${group}, <b>I am listening</b> to you.`,
  notListening: (group) => `🙉 In ${group}, <b>I am not listening</b> to you.`,
  inPrivate: 'Send me /privacy in private to change your answer.',
  forgotten: '🔥 Done. Your chat, my notes and the rest of your record are erased. Who are you?',
  forgottenChat:
    '🔥 Your chat, your results and my notes on you are erased, and I have stopped listening. Your Telegram id, your name and your moves stay in any unfinished game that you have been in or opened. They are erased when it ends and my last message about it has gone out.',
};
