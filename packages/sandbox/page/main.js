import { Messenger } from './messenger.js';

/** Follows the server's events. Each connection begins with a snapshot, so none can be missed. */
function connect() {
  const events = new EventSource('/sandbox/events');
  const on = (name, handle) =>
    events.addEventListener(name, ({ data }) => handle(JSON.parse(data)));
  let messenger;

  on('snapshot', (snapshot) => {
    messenger = new Messenger(snapshot);
  });
  on('message', (message) => messenger.receive(message));
  on('deleted', (message) => messenger.remove(message));
  on('status', (status) => {
    if (status.language === messenger.language) return messenger.update(status);
    events.close();
    connect();
  });
  events.onerror = () => messenger?.goOffline();
}

connect();
