import { LABELS } from '@golare/fake-telegram';

interface PageMessage {
  readonly key: number;
  readonly text: string;
  readonly buttons: readonly (readonly { text: string; callback_data?: string; url?: string }[])[];
}

export interface PageState {
  readonly messages: readonly PageMessage[];
  readonly guide: { readonly step: string; readonly key?: number };
}

/** Reads what the sandbox's page would show now, without a browser. */
export async function readPage(url: string): Promise<PageState> {
  const { body } = await fetch(`${url}/sandbox/events`);
  let text = '';
  for await (const chunk of body?.pipeThrough(new TextDecoderStream()) ?? []) {
    text += chunk;
    const [snapshot, status] = ['snapshot', 'status'].map(
      (event) => RegExp(`^event: ${event}\ndata: ([^\n]*)\n`, 'm').exec(text)?.[1],
    );
    if (snapshot && status) return { ...JSON.parse(snapshot), ...JSON.parse(status) };
  }
  throw new Error(`The page sent no state: ${text}`);
}

async function actOnPage(url: string, action: object): Promise<void> {
  const response = await fetch(`${url}/sandbox/actions`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(action),
  });
  const answer = await response.text();
  if (!response.ok) throw new Error(answer);
}

const WANTED: Readonly<Record<string, RegExp>> = {
  join: LABELS.join,
  consent: LABELS.listen,
  vote: LABELS.yes,
};

/** Joins, consents or votes JA if the page advises that, and otherwise skips ahead. */
export async function followAdvice(url: string, { messages, guide }: PageState): Promise<void> {
  const { key, step } = guide;
  const buttons = messages.find((message) => message.key === key)?.buttons.flat();
  const button = buttons?.find(({ text }) => WANTED[step]?.test(text));
  const action = button ? { type: 'tap', key, data: button.callback_data } : { type: 'skip' };
  await actOnPage(url, action);
}
