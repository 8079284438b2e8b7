import { LABELS } from '@golare/fake-telegram';
import { describeWith, freePort, SCREENS, startChromium, until } from '@golare/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Shell } from './golare-process.fixture.ts';
import { PagePlayer } from './page-player.fixture.ts';

const MARKUP = '<img src=x onerror=alert(1)> <b>Sara</b> & jag';
const PATIENCE_MS = 300_000;

// The tests are one evening at the page, and each goes on from the one before.
describeWith(['chromium'], 'the chat page of `golare start`', () => {
  let shell: Shell;
  let chromium: Awaited<ReturnType<typeof startChromium>>;
  let golare;
  let tabs;
  let phone: PagePlayer;
  let desktop: PagePlayer;

  beforeAll(async () => {
    // With rounds this long no deadline passes by itself, however slow the machine.
    shell = new Shell({ QUICK_ROUND_SECONDS: '36000', PORT: String(await freePort()) });
    chromium = await startChromium();
    golare = await shell.start('start');
    tabs = [
      await chromium.open(golare.url, { ...SCREENS.phone, timezoneId: 'Asia/Tokyo' }),
      await chromium.open(golare.url, SCREENS.desktop),
    ];
    [phone, desktop] = tabs.map(({ page }) => new PagePlayer(page));
  }, PATIENCE_MS);
  afterAll(() => Promise.all([chromium?.stop(), shell?.close()]));

  test(
    'a newcomer plays a whole game by the guide on a phone, as a desktop looks on',
    async () => {
      await phone.takeSeat();
      expect(await desktop.page.locator('#dm .mine .words').allTextContents()).toEqual(['/start']);
      await chat(phone, desktop);
      await desktop.message('dm', /Din roll: /).waitFor();
      await phone.playUntil('begun');
      await phone.playStep();
      await readStatus(phone);
      await investigate(desktop);
      await passNote(desktop);
      await phone.playUntil('vote');
      await aimWhileOthersTalk(phone, desktop);
      await keepPlaceOverReload(phone);
      await phone.playUntil('tail');
      await phone.sideAction('watch', /vill du skugga/);
      await phone.message('dm', /Du skuggar/).waitFor();
      await phone.playUntil('finale');
      await waitForEnd(desktop);

      await desktop.message('dm', /Det såg ut som/).waitFor();
      await desktop.message('dm', /Nu kan jag väl erkänna/).waitFor();
      await phone.page.reload();
      await readEnding(phone);
      await phone.page.click('#group .photo');
      await phone.page.waitForFunction(
        () => document.querySelector('#viewer img').naturalWidth > 0,
      );
      await phone.page.click('#viewer');
      expect(await phone.page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    },
    PATIENCE_MS,
  );

  test(
    'the season has the game, and a rematch opens with a grudge from it',
    async () => {
      await phone.page.locator('.wanted .key', { hasText: 'Säsongen' }).click();
      await phone.message('group', 'Statistik för säsong 1, 1 spel').locator('.photo').waitFor();
      await phone.tap(LABELS.rematch);
      await phone.step('start');
      await waitForEnd(phone);
      await phone.message('group', /5\. \S+\n/).waitFor();
      await phone.tap(LABELS.start);
      const openings = phone.page.locator('#group .words', {
        hasText: /^\S+ Spelet har börjat\n\n/,
      });
      await phone.step('begun');
      await phone.page.click('#guide .show');
      expect(await phone.page.innerText('.wanted:focus')).toContain('Spelet har börjat');
      const [first, second] = (await openings.allTextContents()).map((text) => text.split('\n\n'));
      expect(second).toHaveLength(first.length + 1);
      expect(second[3]).toMatch(/Kim|Sara|Ali|Nour|Erik/);
      expect(tabs.flatMap(({ problems }) => problems)).toEqual([]);
    },
    PATIENCE_MS,
  );

  test(
    'a phone breaks no word on a button, and shows a toast clear of the banner',
    async () => {
      await phone.page.setViewportSize({ width: 320, height: 640 });
      await phone.write('group', '/installningar');
      await phone.message('group', 'Tidszon:').locator('.key', { hasText: /zon/i }).click();
      const zones = phone.page.locator('.key bdi', { hasText: '/' });
      await zones.first().waitFor();
      const lines = await zones.evaluateAll((all) =>
        all.map((zone) => zone.getClientRects().length),
      );
      expect(new Set(lines)).toEqual(new Set([1]));

      await phone.page.evaluate("void (globalThis.notices = import('/sandbox/notices.js'))");
      const [banner, toast] = await phone.page.evaluate(async () => {
        const { showAnswer, showBanner } = await globalThis.notices;
        showBanner({ from: { name: 'Guzman', bot: true }, text: 'Psst.' });
        showAnswer({ text: 'Din röst är räknad: JA.' });
        return ['#banner', '#toast'].map((id) =>
          document.querySelector(id).getBoundingClientRect(),
        );
      });
      expect(toast.top).toBeGreaterThanOrEqual(banner.bottom);
    },
    PATIENCE_MS,
  );

  test(
    'over a restart the page keeps a typed line, and then finds the new game',
    async () => {
      expect(await golare.end('SIGINT')).toBe(0);
      await phone.step('offline');
      await phone.write('group', 'är ni kvar?');
      await phone.page.locator('#toast', { hasText: 'Inget skickas' }).waitFor();

      const restarted = shell.start('start');
      let first;
      await until(
        'the port to answer',
        async () => (first = await fetch(golare.url).catch(() => null)),
        PATIENCE_MS,
      );
      expect(await first.text()).toContain('Golare is starting');
      await restarted;
      await phone.step('join');
      expect(await phone.page.textContent('#toast')).toContain('ett nytt spel');
      expect(await phone.page.locator('.mine, .photo').count()).toBe(0);
      await phone.page.click('#group .send');
      await desktop.message('group', 'är ni kvar?').waitFor();
    },
    PATIENCE_MS,
  );
});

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

async function aimWhileOthersTalk(player, other) {
  const { page } = player;
  await page.click('#guide .show');
  expect(await page.locator('.wanted:focus').count()).toBe(1);
  const yes = page.locator('.wanted .key', { hasText: LABELS.yes });
  const before = await yes.boundingBox();
  await other.write('group', 'Ali är golare');
  await page.locator('#group .quote', { hasText: 'Ali är golare' }).waitFor();
  // The chat follows its end in the frame after it has grown.
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
  expect(Math.abs((await yes.boundingBox()).y - before.y)).toBeLessThan(2);
}

/** Waits until the group is scrolled to its end, as it stays unless the reader leaves it. */
function waitForEnd({ page }) {
  return page.waitForFunction(() => {
    const { scrollHeight, scrollTop, clientHeight } = document.querySelector('#group .scroller');
    return scrollHeight - scrollTop - clientHeight < 2;
  });
}

async function keepPlaceOverReload(player) {
  const { page } = player;
  await player.open('dm');
  await page.fill('#dm input', 'jag tror att');
  await page.reload();
  await page.locator('#dm input').waitFor();
  expect(await page.inputValue('#dm input')).toBe('jag tror att');
  await page.fill('#dm input', '');
}

/** Follows the advice through the ending, and sees that each step shows its message. */
async function readEnding(player) {
  const { page } = player;
  const shown = () => page.locator('.wanted:focus').innerText();
  await player.step('finale');
  await page.click('#guide .show');
  expect(await shown()).toMatch(/Ligan vinner|Aina vinner/);
  await page.click('#guide .next');
  expect(await shown()).toContain('Nu kan jag väl erkänna');
  await page.click('#guide .next');
  expect(await shown()).toMatch(LABELS.rematch);
}
