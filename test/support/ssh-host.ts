// SSH hosts on loopback, with keys of their own. They last until the test ends.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import ssh2 from 'ssh2';

const SSHD = '/usr/sbin/sshd';
const SFTP_SERVER = '/usr/lib/openssh/sftp-server';

/** Why the tests of SFTP cannot run here, if they cannot. */
export const sshdLack = !(existsSync(SSHD) && existsSync(SFTP_SERVER))
  ? 'Debian’s openssh-server is not installed'
  : process.getuid() === 0 && !existsSync('/run/sshd') && 'sshd needs the folder /run/sshd to run as root';

export const keygen = (...args) => execFileSync('ssh-keygen', args, { encoding: 'utf8', stdio: 'pipe' });

export class SshHost {
  folder = mkdtempSync(join(tmpdir(), 'diptych-ssh-'));
  /** The home folder of the user who connects. */
  home = join(this.folder, 'home');
  /** Keeps this machine's own keys, agent and secrets out of reach. */
  env = { HOME: this.home, SSH_AUTH_SOCK: '', DIPTYCH_SFTP_PASSWORD: '', DIPTYCH_SFTP_PASSPHRASE: '' };
  user = userInfo().username;
  connections = 0;
  sockets = new Set();
  children = new Set();

  constructor() {
    mkdirSync(join(this.home, '.ssh'), { recursive: true });
    this.hostKeys = [this.newKey('host')];
    writeFileSync(join(this.folder, 'authorized'), '');
  }

  /** OpenSSH's own server, one for each connection. `refuses` names requests that it lacks. */
  async serveOpenSsh({ refuses } = {}) {
    return this.listen((socket) => {
      const options = [
        ...this.hostKeys.map((file) => `HostKey ${file}`),
        `AuthorizedKeysFile ${join(this.folder, 'authorized')}`,
        `Subsystem sftp internal-sftp -d ${this.folder}${refuses ? ` -P ${refuses}` : ''}`,
        ...['AuthenticationMethods publickey', 'StrictModes no', 'UsePAM no', 'PermitUserRC no'],
      ];
      const config = join(this.folder, `config-${this.connections}`);
      writeFileSync(config, options.join('\n'));
      this.join(socket, SSHD, ['-i', '-e', '-f', config]);
    });
  }

  /** Only a system account has a password for sshd, so the library's server checks it, in front of OpenSSH's SFTP. */
  async servePassword(password, method = 'password') {
    const server = new ssh2.Server({ hostKeys: this.hostKeys.map((file) => readFileSync(file)) }, (client) => {
      client.on('error', () => undefined);
      client.on('authentication', (attempt) => {
        const judge = (given) => (given === password ? attempt.accept() : attempt.reject([method]));
        if (attempt.method !== method) attempt.reject([method]);
        else if (method === 'password') judge(attempt.password);
        else attempt.prompt([{ prompt: 'Password: ', echo: false }], ([answer]) => judge(answer));
      });
      client.on('session', (accept) => accept().on('subsystem', (start) => this.join(start(), SFTP_SERVER, [])));
    });
    return this.listen((socket) => server.injectSocket(socket));
  }

  async listen(serve) {
    this.listener = createServer({ noDelay: true }, (socket) => {
      this.connections++;
      this.sockets.add(socket.on('error', () => undefined));
      serve(socket);
    }).listen(0, '127.0.0.1');
    await once(this.listener, 'listening');
    this.port = this.listener.address().port;
    this.name = `[127.0.0.1]:${this.port}`;
    return this;
  }

  join(stream, program, args) {
    const child = spawn(program, args, { stdio: ['pipe', 'pipe', 'ignore'] });
    this.children.add(child);
    stream.on('close', () => child.stdin.destroy());
    stream.pipe(child.stdin.on('error', () => undefined));
    child.stdout.pipe(stream);
  }

  address = (path) => `sftp://${this.user}@127.0.0.1:${this.port}${path}`;
  fingerprint = (file = this.hostKeys[0]) => keygen('-l', '-f', file).split(' ')[1];
  publicKey = (file = this.hostKeys[0]) => readFileSync(`${file}.pub`, 'utf8').trim();

  newKey(name, { type = 'ed25519', passphrase = '' } = {}) {
    const file = join(this.folder, name);
    keygen(
      '-q',
      '-t',
      type,
      '-a',
      '1',
      '-N',
      passphrase,
      '-C',
      '',
      '-f',
      file,
      ...(type === 'rsa' ? ['-b', '2048'] : []),
    );
    return file;
  }

  /** A key that it lets in. */
  userKey(name = 'home/.ssh/id_ed25519', options = {}) {
    const file = this.newKey(name, options);
    writeFileSync(join(this.folder, 'authorized'), `${this.publicKey(file)}\n`, { flag: 'a' });
    return file;
  }

  /** Writes the user's `known_hosts`. */
  knownAs(text = `${this.name} ${this.publicKey()}\n`) {
    const file = join(this.home, '.ssh', 'known_hosts');
    writeFileSync(file, text);
    return file;
  }

  cut = () => this.sockets.forEach((socket) => socket.destroy());
  /** It hears no more, and the connection stays up. */
  stall = () => this.sockets.forEach((socket) => socket.unpipe().pause());

  dispose() {
    this.listener?.close();
    this.cut();
    for (const child of this.children) child.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
