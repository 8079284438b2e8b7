import { z } from 'zod';
import { badRequest, conflict } from '../../telegram/api-error.ts';
import { Webhook } from '../../telegram/webhook.ts';
import type { World } from '../../telegram/world.ts';
import { field, flag, integer, method } from './method.ts';

const MAX_BATCH = 100;
const LOOPBACK = ['127.0.0.1', 'localhost', '[::1]'];

const allowedUpdates = field(z.array(z.string())).optional();

export const getUpdates = method(
  {
    offset: integer.default(0),
    limit: integer.default(MAX_BATCH),
    timeout: integer.default(0),
    allowed_updates: allowedUpdates,
  },
  (world, { offset, limit, timeout, allowed_updates }, signal) => {
    if (world.webhook) {
      throw conflict(
        "can't use getUpdates method while webhook is active; use deleteWebhook first",
      );
    }
    world.updates.allow(allowed_updates);
    const batch = Math.min(Math.max(limit, 1), MAX_BATCH);
    return world.updates.poll({ offset, limit: batch, timeoutMs: timeout * 1000, signal });
  },
);

export const setWebhook = method(
  {
    url: z.string(),
    secret_token: z
      .string()
      .regex(/^[\w-]{1,256}$/)
      .optional(),
    max_connections: field(z.number().int().min(1).max(100)).default(40),
    allowed_updates: allowedUpdates,
    drop_pending_updates: flag,
  },
  (world, { url, secret_token: secret, max_connections: connections, ...params }) => {
    if (url !== '' && !(URL.canParse(url) && LOOPBACK.includes(new URL(url).hostname))) {
      throw badRequest('bad webhook: the sandbox delivers only to this machine');
    }
    removeWebhook(world, params.drop_pending_updates);
    if (url === '') return true;
    world.updates.allow(params.allowed_updates);
    world.updates.dismissPoller();
    world.webhook = new Webhook({ url, secret, connections }, world);
    world.webhook.pump();
    return true;
  },
);

export const deleteWebhook = method({ drop_pending_updates: flag }, (world, params) => {
  removeWebhook(world, params.drop_pending_updates);
  return true;
});

export const getWebhookInfo = method({}, (world) => ({
  url: '',
  has_custom_certificate: false,
  pending_update_count: world.updates.size,
  ...world.webhook?.info,
}));

function removeWebhook(world: World, dropPending: boolean | undefined): void {
  world.webhook?.stop();
  world.webhook = null;
  if (dropPending) world.updates.clear();
}
