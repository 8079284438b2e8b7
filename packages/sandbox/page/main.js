import { Messenger } from './messenger.js';

const RETRY_MS = 1000;

let messenger;

/** Follows the server's events. Each connection begins with a snapshot, so none can be missed. */
function connect() {
  const events = new EventSource('/sandbox/events');
  const on = (name, handle) =>
    events.addEventListener(name, ({ data }) => handle(JSON.parse(data)));
  const reconnect = (delayMs) => {
    events.close();
    setTimeout(connect, delayMs);
  };

  on('snapshot', (snapshot) => {
    messenger = new Messenger(snapshot, messenger);
  });
  on('message', (message) => messenger.receive(message));
  on('deleted', (message) => messenger.remove(message));
  on('status', (status) => {
    if (status.language === messenger.language) messenger.update(status);
    else reconnect(0);
  });
  // An EventSource gives up for good at the 503 of a server that is starting.
  events.onerror = () => {
    messenger?.goOffline();
    reconnect(RETRY_MS);
  };
}

connect();
