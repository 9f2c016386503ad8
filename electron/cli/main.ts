#!/usr/bin/env node
// The commands and their flags. Each command's code is loaded only when it runs.
import { Command, InvalidArgumentError, Option } from 'commander';
import { JAVA_VERSIONS } from '#core/pack/java/versions';
import { versionNumbers } from '#core/settings/version';
import { VIEWS } from '#core/views/playback/playback';
import { failWith, write } from './print/terminal';
import { STATUS } from './status';
import { warmUp } from './warm-up';

declare const DIPTYCH_VERSION: string;

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function asVersion(version: string): string {
  if (!versionNumbers(version)) throw new InvalidArgumentError('Write a version such as 2.16.0.');
  return version.trim();
}

const minecraft = new Option(
  '--minecraft <version>',
  'the oldest Java client to serve, if not as in the settings',
).choices(JAVA_VERSIONS.map(({ name }) => name));
const release = new Option(
  '--release <version>',
  'the server’s version of FreeMinecraftModels, if not as in the settings',
).argParser(asVersion);
const allowPath = new Option(
  '--allow-path <dir>',
  'follow links and merged packs into this folder outside the project; may be repeated',
).argParser(repeated);
const server = new Option('--server <where>', 'also read this server: its root folder, or sftp://user@host/path');
const hostKey = new Option('--host-key <fingerprint>', 'accept this key of an SFTP server that is not known yet');
const identity = new Option('--identity <file>', 'sign in to the SFTP server with this private key');
const baseline = new Option(
  '--baseline <file>',
  'an earlier check --json, whose problems are not listed and do not fail',
);
const severity = new Option('--severity <least>', 'list only problems at least this grave')
  .choices(['error', 'warning'])
  .conflicts('upgradeTo');
const annotate = new Option('--annotate', 'list problems as annotations for GitHub Actions').conflicts('upgradeTo');
const compact = new Option('--compact', 'bake, and also merge bones and draw meshes');
const json = new Option('--json', 'print one JSON document, and nothing else');

const program = new Command('diptych')
  .description('See what FreeMinecraftModels does to a Blockbench model on Java and Bedrock, and build the pack.')
  .version(DIPTYCH_VERSION)
  .addHelpText('afterAll', '\nExit status: 0, no errors; 1, the project has errors; 2, it could not run.')
  .configureOutput({
    writeOut: write,
    outputError: (text) =>
      failWith(
        text
          .replace(/^error: /, '')
          .trim()
          .replaceAll('\n', ' '),
      ),
  })
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? STATUS.clean : STATUS.couldNotRun));

program
  .command('studio')
  .description('open the studio')
  .argument('[project]', 'a folder of models')
  .option('--browser', 'serve it on loopback, and print its address')
  .option('--out <dir>', 'where exports go')
  .option('--port <number>', 'the port to serve on; any free one if absent')
  .option('--no-open', 'do not open a browser')
  .option('--server <where>', 'the server of the Server panel: its root folder, or sftp://user@host/path')
  .addOption(hostKey)
  .addOption(identity)
  .addOption(allowPath)
  .action(async (project, flags) => (await import('./studio')).studio(project, flags));

program
  .command('check')
  .description('list a project’s problems')
  .argument('<project>', 'a folder of models')
  .addOption(minecraft)
  .addOption(release)
  .addOption(server)
  .addOption(hostKey)
  .addOption(identity)
  .option('--profile <name>', 'use this profile’s settings')
  .option('--bake', 'check the models as baking leaves them')
  .addOption(compact)
  .option('--strict', 'count warnings as errors')
  .addOption(baseline)
  .addOption(severity)
  .addOption(annotate)
  .option('--watch', 'check again after every change')
  .addOption(
    new Option('--upgrade-to <version>', 'list what would start and stop going wrong on that release')
      .argParser(asVersion)
      .conflicts('watch'),
  )
  .option('--no-cache', 'convert every model afresh')
  .addOption(allowPath)
  .addOption(json)
  .hook('preAction', warmUp)
  .action(async (project, flags) => (await import('./check')).check(project, flags));

program
  .command('build')
  .description('build the resource packs for both editions')
  .argument('<project...>', 'folders of models')
  .requiredOption('--out <dir>', 'where the packs go')
  .addOption(minecraft)
  .addOption(release)
  .addOption(server)
  .addOption(hostKey)
  .addOption(identity)
  .option('--profile <name>', 'build this profile; may be repeated', repeated)
  .addOption(new Option('--all-profiles', 'build every profile').conflicts('profile'))
  .option('--bake', 'bake away the differences between editions, and write models for the server')
  .addOption(compact)
  .option('--optimize', 'make smaller packs, without loss, at some cost in time')
  .option('--unpacked', 'also write the pack as a folder')
  .option('--no-cache', 'convert every model afresh')
  .option('--strict', 'count warnings as errors, and write nothing if there are any')
  .addOption(baseline)
  .addOption(severity)
  .addOption(annotate)
  .option('--watch', 'build again after every change')
  .addOption(allowPath)
  .addOption(json)
  .hook('preAction', warmUp)
  .action(async (projects, flags) => (await import('./build')).build(projects, flags));

const serverCommand = (name: string): Command =>
  program
    .command(name)
    .requiredOption('--server <where>', 'the server’s root folder, or sftp://user@host/path')
    .addOption(hostKey)
    .addOption(identity)
    .addOption(json);

serverCommand('install')
  .description('build, and put the models and the pack on a server')
  .argument('<project>', 'a folder of models')
  .option('--dry-run', 'list what would change, and change nothing')
  .option('--overwrite', 'replace companions that were written or edited on the server')
  .addOption(minecraft)
  .addOption(release)
  .option('--profile <name>', 'use this profile’s settings')
  .option('--bake', 'bake away the differences between editions')
  .addOption(compact)
  .option('--optimize', 'make a smaller pack, without loss, at some cost in time')
  .option('--no-cache', 'convert the project’s models afresh')
  .option('--strict', 'count warnings as errors, and install nothing if there are any')
  .addOption(baseline)
  .addOption(severity)
  .addOption(annotate)
  .option('--watch', 'install again after every change')
  .addOption(allowPath)
  .hook('preAction', warmUp)
  .action(async (project, flags) => (await import('./install')).install(project, flags));

serverCommand('rollback')
  .description('take back the last install on a server')
  .action(async (flags) => (await import('./install')).rollback(flags));

serverCommand('pull')
  .description('copy a server’s models and companions into a new project')
  .argument('<project>', 'a new or empty folder')
  .action(async (project, flags) => (await import('./install')).pull(project, flags));

program
  .command('fix')
  .description('fix the problems that have one safe answer, in the source files')
  .argument('<project>', 'a folder of models')
  .option('--code <code>', 'fix only problems of this code; may be repeated', repeated)
  .option('--file <path>', 'fix only this file or folder of the project; may be repeated', repeated)
  .option('--choose <choice>', 'give this answer to the problems that offer it; may be repeated', repeated)
  .option('--dry-run', 'show what would change, and change nothing')
  .addOption(
    new Option('--undo', 'take back the last run that changed something').conflicts(['code', 'file', 'choose']),
  )
  .addOption(minecraft)
  .addOption(release)
  .option('--profile <name>', 'use this profile’s settings')
  .option('--bake', 'leave alone what baking solves')
  .addOption(compact)
  .addOption(allowPath)
  .addOption(json)
  .action(async (project, flags) => (await import('./fix')).fix(project, flags));

program
  .command('simulate')
  .description('play a model without a window')
  .argument('<model>', 'a .bbmodel or .fmmodel file')
  .addOption(new Option('--view <view>', 'who is looking').choices(VIEWS).makeOptionMandatory())
  .option('--animation <name>', 'play only this animation; may be repeated', repeated)
  .option('--at <ticks>', 'keep only these ticks, such as 0,5,9')
  .addOption(new Option('--scenario <file>', 'let the server’s states choose what plays').conflicts('animation'))
  .option('--seed <number>', 'for random Molang and particles', '0')
  .addOption(release)
  .option('--bake', 'play the model as baking leaves it')
  .addOption(compact)
  .addOption(allowPath)
  .addOption(json)
  .action(async (model, flags) => (await import('./simulate')).simulate(model, flags));

program
  .command('compare')
  .description('measure how far Java and Bedrock drift from Blockbench, and from each other')
  .argument('<project>', 'a folder of models')
  .addOption(release)
  .option('--bake', 'measure the models as baking leaves them')
  .addOption(compact)
  .option('--html <file>', 'also write the figures as one self-contained page')
  .addOption(allowPath)
  .addOption(json)
  .action(async (project, flags) => (await import('./compare')).compare(project, flags));

program
  .command('refs')
  .description('list what a file uses, and what uses it')
  .argument('<project>', 'a folder of models')
  .argument('<file>', 'a path from that folder')
  .addOption(server)
  .addOption(hostKey)
  .addOption(identity)
  .addOption(allowPath)
  .addOption(json)
  .action(async (project, file, flags) => (await import('./references')).refs(project, file, flags));

program
  .command('rename')
  .description('rename or move a file, and update every reference to it')
  .argument('<project>', 'a folder of models')
  .argument('<from>', 'a path from that folder')
  .argument('<to>', 'its new path, or a folder')
  .addOption(server)
  .addOption(hostKey)
  .addOption(identity)
  .option('--dry-run', 'list what would change, and change nothing')
  .addOption(allowPath)
  .addOption(json)
  .action(async (project, from, to, flags) => (await import('./references')).rename(project, from, to, flags));

// Left to guess, Commander would misread the arguments when the app's launcher runs this on Electron.
program.parseAsync(process.argv, { from: 'node' }).catch(failWith);
