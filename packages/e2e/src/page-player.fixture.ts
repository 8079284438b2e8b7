import { LABELS } from '@golare/fake-telegram';
import type { Locator, Page } from '@golare/testing';

type PaneName = 'group' | 'dm';

const WAITS = ['wait', 'votedJa', 'tail', 'job', 'result'];

/** Someone at the chat page, who knows only what it shows. */
export class PagePlayer {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  /** Waits for the guide to give one of these steps, and tells which. */
  async step(...steps: string[]): Promise<string> {
    const selector = steps.map((step) => `#guide[data-step="${step}"]`).join();
    return (await this.page.locator(selector).getAttribute('data-step')) ?? '';
  }

  /** The newest message with this text. */
  message(chat: PaneName, text: string | RegExp): Locator {
    return this.page.locator(`#${chat} .message`, { hasText: text }).last();
  }

  /** On a phone, switches to a chat. A wide screen shows both. */
  async open(chat: PaneName): Promise<void> {
    const tab = this.page.locator(`#tabs .${chat}`);
    if (await tab.isVisible()) await tab.click();
  }

  async write(chat: PaneName, text: string): Promise<void> {
    await this.open(chat);
    await this.page.fill(`#${chat} input`, text);
    await this.page.click(`#${chat} .send`);
  }

  /** Follows the guide to the message that waits, and answers it. */
  async answer(respond: (message: Locator) => Promise<void>): Promise<void> {
    await this.page.click('#guide .show');
    const message = this.page.locator('.message.wanted');
    const node = await message.elementHandle();
    const step = await this.page.getAttribute('#guide', 'data-step');
    await respond(message);
    // A ballot that closes goes on waiting, now for Klar.
    await this.page.waitForFunction(
      ([row, guide]) => !row?.matches('.wanted') || !row.ownerDocument.querySelector(guide),
      [node, `#guide[data-step="${step}"]`] as const,
    );
  }

  tap(label: RegExp): Promise<void> {
    return this.answer((message) => message.locator('.key', { hasText: label }).click());
  }

  /** Marks the first seats, as many as the message asks for, and confirms if it must. */
  pick(): Promise<void> {
    return this.answer(async (message) => {
      const keys = message.locator('.key');
      const count = /(?:Välj|Markera|Pick|Mark) (\d)/.exec(await message.innerText())?.[1];
      if (!count) return keys.first().click();
      for (let seat = 0; seat < Number(count); seat++) {
        await keys.nth(seat).click();
        await keys.nth(seat).getByText('✅').waitFor();
      }
      await keys.filter({ hasText: LABELS.confirm }).click();
    });
  }

  /** Asks for a side action from the guide, and taps the first choice on the reply. */
  async sideAction(id: string, question: RegExp): Promise<void> {
    await this.page.click(`#guide .chip.${id}`);
    await this.message('dm', question).locator('.key').first().click();
  }

  /** Makes the move that the guide asks for, or skips a wait. At a step in `stops` it does neither. */
  async playStep(...stops: string[]): Promise<string> {
    const moves: Record<string, () => Promise<void>> = {
      begun: () => this.page.click('#guide .next'),
      team: () => this.pick(),
      vote: () => this.tap(LABELS.yes),
      action: () => this.tap(LABELS.secure),
      guess: () => this.pick(),
    };
    const step = await this.step(...stops, ...WAITS, ...Object.keys(moves));
    if (!stops.includes(step)) await (moves[step]?.() ?? this.skip());
    return step;
  }

  async playUntil(last: string): Promise<void> {
    while ((await this.playStep(last)) !== last);
  }

  /** Joins once a friend has, since whoever sits down first hosts and must start the game. */
  async takeSeat(): Promise<void> {
    await this.step('join');
    await this.message('group', /\((värd|host)\)/).waitFor({ state: 'attached' });
    await this.tap(LABELS.join);
    await this.step('consent');
    await this.tap(LABELS.listen);
  }

  /** Skips ahead, unless the game has moved on by itself and taken the button away. */
  async skip(): Promise<void> {
    const skip = this.page.locator('#guide .skip');
    await skip.dispatchEvent('click');
    await this.page.locator('#guide .skip:enabled').waitFor({ state: 'attached' });
  }
}
