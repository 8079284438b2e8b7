// Takes the README's picture from a real game: npx tsx packages/e2e/src/screenshot.fixture.ts
import { fileURLToPath } from 'node:url';
import { type Chromium, type Locator, SCREENS, startChromium } from '@golare/testing';
import { Shell } from './golare-process.fixture.ts';
import { PagePlayer } from './page-player.fixture.ts';

const FILE = fileURLToPath(new URL('../../../docs/sandbox.png', import.meta.url));
const MOST_GAMES = 6;
const CLAIM = /I(?:'m| am) (?:the )?Right Hand/i;

/** A rival claim to be the Right Hand, which quotes the first, and the whisper about both. */
interface Overheard {
  readonly claim: Locator;
  readonly whisper: Locator;
}

async function overheard({ page }: PagePlayer): Promise<Overheard | null> {
  const said = page.locator('.words', { hasText: CLAIM });
  const claims = page.locator('#group .message:not(:has(img.avatar))', { has: said });
  const [first, rival] = await claims.locator('.sender').allTextContents();
  if (!first || !rival) return null;
  const inOneLine = RegExp(`^(?=.*${first})(?=.*${rival}).*Right Hand`, 'm');
  const whisper = page.locator('#dm .message', { hasText: inOneLine }).first();
  return (await whisper.count()) > 0 ? { claim: claims.nth(1), whisper } : null;
}

/** Plays until Guzman whispers of the claims. He may tell others instead, and then it gives up. */
async function shootGame(chromium: Chromium, url: string): Promise<boolean> {
  const { page } = await chromium.open(url, { ...SCREENS.desktop, colorScheme: 'dark' });
  const player = new PagePlayer(page);
  await player.takeSeat();
  while ((await player.playStep('finale')) !== 'finale') {
    const found = await overheard(player);
    if (!found) continue;
    // The pause lets the last move's toast fade.
    await page.waitForTimeout(5000);
    for (const message of [found.claim, found.whisper]) {
      await message.evaluate((row) => row.scrollIntoView({ block: 'center' }));
    }
    await page.mouse.move(0, 0);
    await page.screenshot({ path: FILE });
    return true;
  }
  return false;
}

const chromium = await startChromium();
let isTaken = false;
for (let games = 0; games < MOST_GAMES && !isTaken; games++) {
  const shell = new Shell();
  try {
    isTaken = await shootGame(chromium, (await shell.start('start --lang en')).url);
  } finally {
    await shell.close();
  }
}
await chromium.stop();
if (!isTaken) throw new Error(`Guzman whispered of no claim in ${MOST_GAMES} games. Try again.`);
console.log(`Saved ${FILE}`);
