import { oneButton, useTestChats } from '@golare/fake-telegram/fixture';
import { expect, test } from '@jest/globals';
import { renderTranscript } from './transcript.ts';

const openChat = useTestChats();

test('the story gives each chat in turn, wrapped, in local time, with no control codes', async () => {
  const { bot, sara, ali, group } = await openChat();
  const text = '<b>Stöt 1</b>\n\nEtt lager i hamnen och en vakt som sover.';
  await bot.sendMessage(group.id, text, { parse_mode: 'HTML', ...oneButton() });
  sara.say(group, 'kör\u001b[2J');
  ali.say(group, '\u202eja');
  await bot.sendMessage(sara.id, 'Din roll: Äkta');

  const options = { timeZone: 'Europe/Stockholm', color: false, columns: 44 };
  expect(renderTranscript([group, sara.dm], options).split('\n')).toEqual([
    '── Ligan '.padEnd(44, '─'),
    '',
    '10:00:00  Guzman  Stöt 1',
    '',
    '                  Ett lager i hamnen och en',
    '                  vakt som sover.',
    '                  [✅ Go]',
    '',
    '10:00:00  Sara    kör [2J',
    '10:00:00  Ali     ja',
    '',
    '── DM: Sara '.padEnd(44, '─'),
    '',
    '10:00:00  Guzman  Din roll: Äkta',
    '',
  ]);
});

test('an edited message is told as it was sent, and again for what its last edit added', async () => {
  const { bot, sara, group, clock } = await openChat();
  const { message_id: id } = await bot.sendMessage(group.id, 'Omröstning\nLaget: Ali', oneButton());
  sara.say(group, 'nej');
  await bot.editMessageText(group.id, id, 'Omröstning\nLaget: Ali\nHar röstat: Sara');
  clock.time += 5000;
  await bot.editMessageText(group.id, id, 'Omröstning\nLaget: Ali\nNerröstat');

  const lines = renderTranscript([group], { timeZone: 'UTC', color: false }).split('\n');
  expect(lines.slice(1).filter(Boolean)).toEqual([
    '09:00:00  Guzman  Omröstning',
    '                  Laget: Ali',
    '                  [✅ Go]',
    '09:00:00  Sara    nej',
    '09:00:05  Guzman  ✎ Omröstning',
    '                  Nerröstat',
  ]);
});
