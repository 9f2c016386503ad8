// The flags that several commands take.
import { InvalidArgumentError, Option } from 'commander';
import { JAVA_VERSIONS } from '#core/pack/java/versions';
import { versionNumbers } from '#core/settings/version';

export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function asVersion(version: string): string {
  if (!versionNumbers(version)) throw new InvalidArgumentError('Write a version such as 2.16.0.');
  return version.trim();
}

export const minecraftFlag = new Option(
  '--minecraft <version>',
  'the oldest Java client to serve, if not as in the settings',
).choices(JAVA_VERSIONS.map(({ name }) => name));
export const releaseFlag = new Option(
  '--release <version>',
  'the server’s version of FreeMinecraftModels, if not as in the settings',
).argParser(asVersion);
export const allowPathFlag = new Option(
  '--allow-path <dir>',
  'follow links and merged packs into this folder outside the project; may be repeated',
).argParser(repeated);
export const serverFlag = new Option(
  '--server <where>',
  'also read this server: its root folder, or sftp://user@host/path',
);
export const hostKeyFlag = new Option(
  '--host-key <fingerprint>',
  'accept this key of an SFTP server that is not known yet',
);
export const identityFlag = new Option('--identity <file>', 'sign in to the SFTP server with this private key');
export const baselineFlag = new Option(
  '--baseline <file>',
  'an earlier check --json, whose problems are not listed and do not fail',
);
export const severityFlag = new Option('--severity <least>', 'list only problems at least this grave')
  .choices(['error', 'warning'])
  .conflicts('upgradeTo');
export const annotateFlag = new Option('--annotate', 'list problems as annotations for GitHub Actions').conflicts(
  'upgradeTo',
);
export const compactFlag = new Option('--compact', 'bake, and also merge bones and draw meshes');
export const jsonFlag = new Option('--json', 'print one JSON document, and nothing else');
