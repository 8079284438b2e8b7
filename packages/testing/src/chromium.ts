import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { requireProgram } from './programs.ts';

export type { Locator, Page } from 'playwright-core';

export const SCREENS = {
  desktop: { viewport: { width: 1200, height: 760 } },
  phone: { viewport: { width: 390, height: 780 }, isMobile: true, hasTouch: true },
} as const satisfies Record<string, BrowserContextOptions>;

/** The timeout is long enough for a loaded machine. */
const PATIENCE_MS = 60_000;

export interface Tab {
  readonly page: Page;
  /** Uncaught errors and console errors, which include what a content policy has blocked. */
  readonly problems: readonly string[];
}

export interface Chromium {
  open(url: string, options?: BrowserContextOptions): Promise<Tab>;
  stop(): Promise<void>;
}

/** Starts the machine's own Chromium, headless. Nothing is downloaded. */
export async function startChromium(): Promise<Chromium> {
  // The library is loaded here, since it is large and few suites need it.
  const { chromium } = await import('playwright-core');
  const browser = await chromium.launch({ executablePath: requireProgram('chromium') });
  return { open: (url, options) => openTab(browser, url, options), stop: () => browser.close() };
}

async function openTab(
  browser: Browser,
  url: string,
  options: BrowserContextOptions = SCREENS.desktop,
): Promise<Tab> {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(PATIENCE_MS);
  const problems: string[] = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') problems.push(message.text());
  });
  await page.goto(url);
  return { page, problems };
}
