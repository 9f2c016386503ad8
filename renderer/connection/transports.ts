import type { MessageLink } from '#core/contract/channel';
import { APP_ORIGIN, type PortName } from '#core/contract/desktop';

export const inApp = location.href.startsWith(`${APP_ORIGIN}/`);

/** The preload script hands the other port to the app. Messages wait in it until someone listens there. */
export function openPort(name: PortName): MessageLink {
  const { port1, port2 } = new MessageChannel();
  window.postMessage(name, '*', [port2]);
  return {
    send: (bytes) => port1.postMessage(bytes),
    onMessage: (receive) => (port1.onmessage = (event: MessageEvent<Uint8Array>) => receive(event.data)),
  };
}

/** The page's own address holds the token, so a relative one carries it too. */
export function openSocket(onOpen: (channel: MessageLink) => void, onClose: () => void): void {
  const socket = new WebSocket(new URL('workspace', location.href.replace(/^http/, 'ws')));
  socket.binaryType = 'arraybuffer';
  socket.onclose = onClose;
  socket.onopen = () =>
    onOpen({
      send(bytes) {
        // A closing socket drops the message anyway, and logs an error. `onClose` follows, and fails the call.
        if (socket.readyState === WebSocket.OPEN) socket.send(bytes as Uint8Array<ArrayBuffer>);
      },
      onMessage: (receive) =>
        (socket.onmessage = (event: MessageEvent<ArrayBuffer>) => receive(new Uint8Array(event.data))),
    });
}
