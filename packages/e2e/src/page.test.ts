import { LABELS } from '@golare/fake-telegram';
import { describeWith, SCREENS, startChromium } from '@golare/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Shell } from './golare-process.fixture.ts';
import { PagePlayer } from './page-player.fixture.ts';

const MARKUP = '<img src=x onerror=alert(1)> <b>Sara</b> & jag';
const WAITING = ['wait', 'job', 'result'];
const MOVES = {
  team: (player) => player.pick(),
  vote: (player) => player.tap(LABELS.yes),
  action: (player) => player.tap(LABELS.secure),
  guess: (player) => player.pick(),
};

describeWith(['chromium'], 'the chat page of `golare start`', () => {
  let shell: Shell;
  let chromium: Awaited<ReturnType<typeof startChromium>>;
  beforeAll(async () => {
    // With rounds this long no deadline passes by itself, however slow the machine.
    shell = new Shell({ QUICK_ROUND_SECONDS: '36000' });
    chromium = await startChromium();
  });
  afterAll(() => Promise.all([chromium?.stop(), shell?.close()]));

  test('a newcomer plays a whole game by the guide, on a phone and a desktop', async () => {
    const golare = await shell.start('start');
    const tabs = [
      await chromium.open(golare.url, { ...SCREENS.phone, timezoneId: 'Asia/Tokyo' }),
      await chromium.open(golare.url, SCREENS.desktop),
    ];
    const [phone, desktop] = tabs.map(({ page }) => new PagePlayer(page));

    await takeSeat(phone);
    await chat(phone, desktop);
    await desktop.message('dm', /Din roll: /).waitFor();
    await readStatus(phone);
    await investigate(desktop);
    await passNote(desktop);
    await playUntil(phone, 'job');
    await phone.sideAction('watch', /vill du skugga/);
    await phone.message('dm', /Du skuggar/).waitFor();
    await playUntil(desktop, 'again');

    await desktop.message('dm', /Det såg ut som/).waitFor();
    await desktop.message('group', /Ligan vinner|Aina vinner/).waitFor();
    await phone.page.reload();
    await phone.page.click('#group .photo');
    await phone.page.waitForFunction(() => document.querySelector('#viewer img').naturalWidth > 0);
    expect(await phone.page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    expect(tabs.flatMap(({ problems }) => problems)).toEqual([]);

    expect(await golare.end('SIGINT')).toBe(0);
    await desktop.step('offline');
  }, 300_000);
});

async function takeSeat(player) {
  await player.step('join');
  // Whoever sits down first hosts, and would have to start the game.
  await player.message('group', '(värd)').waitFor({ state: 'attached' });
  await player.tap(LABELS.join);
  await player.step('consent');
  expect(await player.message('dm', '/start').isVisible()).toBe(true);
  await player.tap(LABELS.listen);
}

async function chat(writer, reader) {
  await writer.write('group', MARKUP);
  const words = reader.page.locator('#group .mine .words');
  expect(await words.textContent()).toBe(MARKUP);
  expect(await words.locator('*').count()).toBe(0);
  await reader.page.locator('#group .message:not(.mine) .quote', { hasText: MARKUP }).waitFor();
}

async function readStatus(player) {
  const { page } = player;
  await page.locator('#group .pinned', { hasText: 'stöt 1' }).waitFor();
  await player.open('dm');
  await page.click('#dm .open-menu');
  await page.locator('#dm .command', { hasText: '/status' }).click();
  const time = player.message('dm', 'Kvar den här rundan').locator('time[datetime]').first();
  const inTokyo = new Date(await time.getAttribute('datetime')).toLocaleTimeString('sv-SE', {
    timeZone: 'Asia/Tokyo',
    timeStyle: 'short',
  });
  expect(await time.textContent()).toContain(inTokyo);
}

async function investigate(player) {
  await player.sideAction('investigate', /Vem ska jag kolla upp/);
  await player.message('dm', /Mina källor säger/).waitFor();
  await player.page.locator('.chip.investigate').waitFor({ state: 'detached' });
}

async function passNote(player) {
  await player.page.click('.chip.relay');
  await player
    .message('dm', /Vem ska ha lappen/)
    .getByText('Hela gruppen')
    .click();
  await player.message('dm', /Skriv lappen/).waitFor();
  await player.write('dm', 'lita inte på <i>någon');
  await player.message('group', /Anonym lapp[\s\S]*lita inte på <i>någon/).waitFor();
}

/** Makes the moves that the guide asks for. It skips the waits, but never past a job it wants. */
async function playUntil(player, last) {
  const waits = last === 'job' ? ['result'] : WAITING;
  for (;;) {
    const step = await player.step(last, ...waits, ...Object.keys(MOVES));
    if (step === last) return;
    await (MOVES[step]?.(player) ?? player.skip());
  }
}
