import type { MessagePortMain } from 'electron';
import type { MessageLink } from '#core/contract/channel';

export function channelOver(port: MessagePortMain): MessageLink {
  return {
    send: (bytes) => port.postMessage(bytes),
    onMessage: (receive) => port.on('message', ({ data }) => receive(data).catch(() => port.close())).start(),
  };
}
