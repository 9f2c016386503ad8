// Calls one way and events the other, over anything that carries bytes.
import { type BirpcReturn, createBirpc } from 'birpc';
import { fromWire, toWire } from './wire';

export interface MessageLink {
  send(bytes: Uint8Array): void;
  /** `receive` rejects bytes that are not a message. */
  onMessage(receive: (bytes: Uint8Array) => Promise<void>): void;
}

export type ArgumentsOf<Event> = Event extends (...args: infer Args) => void ? Args : never;

/** Tells the far end of one of `Events`. */
export type Emit<Events> = <Name extends keyof Events>(name: Name, ...args: ArgumentsOf<Events[Name]>) => void;

export interface Client {
  call(method: string, args: unknown[]): Promise<unknown>;
  /** Rejects the calls that are still waiting for an answer, with `Disconnected`. */
  close(): void;
}

export class Disconnected extends Error {
  override message = 'The workspace stopped before it could answer.';
}

type Functions = Record<string, (...args: unknown[]) => unknown>;

/** Answers calls to the functions of `api`, and gives the way to send events. */
export function serve<Events>(api: object, channel: MessageLink): Emit<Events> {
  const rpc = link(api, channel);
  return (name, ...args) => void rpc.$callEvent('event', name, args);
}

export function connect(channel: MessageLink, onEvent: (name: string, args: unknown[]) => void): Client {
  const rpc = link({ event: onEvent }, channel);
  return { call: (method, args) => rpc.$call(method, ...args), close: () => rpc.$close(new Disconnected()) };
}

/** An object whose every method goes to `call`. */
export function proxyFor<Api extends object>(call: Client['call']): Api {
  const method = (name: string): unknown => (name === 'then' ? undefined : (...args: unknown[]) => call(name, args));
  return new Proxy({} as Api, { get: (_, name) => method(String(name)) });
}

function link(functions: object, channel: MessageLink): BirpcReturn<Functions, object, false> {
  return createBirpc<Functions, object, false>(functions, {
    post: (bytes: Uint8Array) => channel.send(bytes),
    on: (receive) => channel.onMessage(async (bytes) => receive(bytes)),
    serialize: toWire,
    deserialize: fromWire,
    resolver: (name, found) => (Object.hasOwn(functions, name) ? found : undefined),
    bind: 'functions',
    proxify: false,
    // A dialog stays open, and a large model converts, for as long as it takes.
    timeout: -1,
  });
}
