import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isAddress, parseAddress } from '#electron/workspace/server/sftp/address';

test.each([
  ['sftp://mc@Example.org/srv/mc', { user: 'mc', host: 'example.org', port: 22, path: '/srv/mc' }],
  [' SFTP://mc.1a2b@example.org:2022\n', { user: 'mc.1a2b', port: 2022, path: '.' }],
  ['sftp://mc@[::1]:2022/', { host: '::1', port: 2022, path: '/' }],
  ['sftp://mc@example.org.7@example.net/~/one', { user: 'mc@example.org.7', host: 'example.net', path: 'one' }],
  ['sftp://m%40c@example.org/caf%C3%A9 #1/100%', { user: 'm@c', path: '/café #1/100%' }],
])('%j is read', (text, address) => {
  expect(isAddress(text)).toBe(true);
  expect(parseAddress(text)).toMatchObject(address);
});

test.each(['server', 'C://server', 'C:\\server', './sftp://x'])('%s is a folder', (text) => {
  expect(isAddress(text)).toBe(false);
});

test.each(['sftp://example.org/srv', 'sftp://mc@/srv', 'sftp://mc@example.org:70000', 'sftp:mc@example.org'])(
  '%s is refused, with the right form',
  (text) => expect(() => parseAddress(text)).toThrow('sftp://user@host[:port]/path'),
);

test('an address with a password is refused, and not repeated', () => {
  const noise = fc.string({ unit: fc.constantFrom(...'a1:@#?% ') });
  fc.assert(
    fc.property(noise, noise, (before, after) => {
      expect(() => parseAddress(`sftp://mc:${before}hunter2${after}@127.0.0.1/srv`)).toThrow(/^Leave the password out/);
    }),
  );
  for (const where of ['sftp://mc:12/hunter2@127.0.0.1/srv', 'ftp://mc:hunter2@127.0.0.1', 'sftp:mc:hunter2@127.0.0.1'])
    expect(() => isAddress(where) && parseAddress(where)).toThrow(/^(?!.*hunter2).*sftp:\/\/user@host/);
});
