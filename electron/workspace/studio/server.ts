// Browser mode: the renderer over HTTP and the workspace over a WebSocket, for whoever holds the address.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { type IncomingMessage, createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';
import type { MessageLink } from '#core/contract/channel';
import { readPage, textPage } from './pages';

export interface ServerOptions {
  /** 0 takes any free one. */
  port: number;
  /** The folder of the built renderer. */
  pages: string;
  /** Called for each browser tab. What it returns is called when the tab goes. */
  connect(channel: MessageLink): () => void;
}

/** Any port, since an SSH tunnel may change it. Any other name could be a stranger's, pointed at loopback. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;
const REFUSAL = 'Open the address that "diptych studio" printed.';

/** Serves until the process ends. Gives the address to open. */
export async function startServer({ port, pages, connect }: ServerOptions): Promise<string> {
  const prefix = `/${randomBytes(18).toString('base64url')}/`;
  const sockets = new WebSocketServer({ noServer: true });

  const server = createServer(async (request, response) => {
    const path = pathBelow(prefix, request);
    const { status, headers, body } = path === undefined ? textPage(403, REFUSAL) : await readPage(pages, path);
    response.writeHead(status, headers).end(body);
  });
  server.on('upgrade', (request, stream, head) => {
    if (pathBelow(prefix, request) === 'workspace' && request.headers.origin === `http://${request.headers.host}`) {
      sockets.handleUpgrade(request, stream, head, (socket) => socket.on('close', connect(channelOver(socket))));
    } else {
      stream.on('error', () => stream.destroy()).end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`;
}

/** Gives nothing for a request that lacks the token or names another host. */
function pathBelow(prefix: string, { url = '', headers }: IncomingMessage): string | undefined {
  const given = Buffer.from(url.slice(0, prefix.length));
  const hasToken = given.length === prefix.length && timingSafeEqual(given, Buffer.from(prefix));
  return hasToken && LOOPBACK_HOST.test(headers.host ?? '') ? url.slice(prefix.length).split('?')[0] : undefined;
}

function channelOver(socket: WebSocket): MessageLink {
  const hangUp = (): void => socket.terminate();
  socket.on('error', hangUp);
  return {
    send: (bytes) => socket.send(bytes),
    onMessage: (receive) => socket.on('message', (bytes: Buffer) => receive(bytes).catch(hangUp)),
  };
}
