import { type MessageLink, type Client, connect, proxyFor } from '#core/contract/channel';
import type { WorkspaceApi, WorkspaceEvents } from '#core/contract/workspace';
import { onDesktopEvent } from './desktop';
import type { WorkspaceLink } from './link';
import { createListeners } from './listeners';
import { connection } from './state.svelte';
import { inApp, openPort, openSocket } from './transports';

const RETRY_MILLISECONDS = 1000;

const listeners = createListeners<WorkspaceEvents & { connected(): void }>();
let client: Client | undefined;

/** A call made while there is no connection waits for one. A call that the workspace dies under rejects. */
export const workspace = proxyFor<WorkspaceApi>(async (method, args) =>
  (client ?? (await nextClient())).call(method, args),
);

export const onWorkspaceEvent = listeners.on;

/** Runs `load` once there is a connection, and again after each restart: the place for a store to fetch its state. */
export function whenConnected(load: () => void): () => void {
  if (client) load();
  return listeners.on('connected', load);
}

export const workspaceLink: WorkspaceLink = {
  api: workspace,
  on: onWorkspaceEvent,
  whenConnected,
  isConnected: () => connection.status === 'connected',
};

function nextClient(): Promise<Client> {
  return new Promise((resolve) => {
    const stop = listeners.on('connected', () => {
      stop();
      resolve(client!);
    });
  });
}

function attach(channel: MessageLink): void {
  client?.close();
  client = connect(channel, listeners.dispatch);
  connection.status = 'connected';
  listeners.dispatch('connected', []);
}

function detach(): void {
  client?.close();
  client = undefined;
  connection.status = 'reconnecting';
}

function keepSocketOpen(): void {
  openSocket(attach, () => {
    detach();
    setTimeout(keepSocketOpen, RETRY_MILLISECONDS);
  });
}

if (inApp) {
  attach(openPort('workspace'));
  onDesktopEvent('workspaceStopped', detach);
  onDesktopEvent('workspaceRestarted', () => attach(openPort('workspace')));
} else {
  keepSocketOpen();
}
