// Commands that take models to a server.
import { type Command, Option } from 'commander';
import { warmUp } from '../warm-up';
import {
  allowPathFlag,
  annotateFlag,
  baselineFlag,
  compactFlag,
  hostKeyFlag,
  identityFlag,
  jsonFlag,
  minecraftFlag,
  releaseFlag,
  repeated,
  serverFlag,
  severityFlag,
} from './flags';

export function addShippingCommands(program: Command): void {
  program
    .command('build')
    .description('build the resource packs for both editions')
    .argument('<project...>', 'folders of models')
    .requiredOption('--out <dir>', 'where the packs go')
    .addOption(minecraftFlag)
    .addOption(releaseFlag)
    .addOption(serverFlag)
    .addOption(hostKeyFlag)
    .addOption(identityFlag)
    .option('--profile <name>', 'build this profile; may be repeated', repeated)
    .addOption(new Option('--all-profiles', 'build every profile').conflicts('profile'))
    .option('--bake', 'bake away the differences between editions, and write models for the server')
    .addOption(compactFlag)
    .option('--optimize', 'make smaller packs, without loss, at some cost in time')
    .option('--unpacked', 'also write the pack as a folder')
    .option('--no-cache', 'convert every model afresh')
    .option('--strict', 'count warnings as errors, and write nothing if there are any')
    .addOption(baselineFlag)
    .addOption(severityFlag)
    .addOption(annotateFlag)
    .option('--watch', 'build again after every change')
    .addOption(allowPathFlag)
    .addOption(jsonFlag)
    .hook('preAction', warmUp)
    .action(async (projects, flags) => (await import('../build')).build(projects, flags));

  program
    .command('package')
    .description('write one zip of baked models, for the imports folder of someone else’s server')
    .argument('<project>', 'a folder of models')
    .requiredOption('--out <file>', 'the zip to write')
    .option('--since <file>', 'an earlier package: list what its buyers would lose')
    .option('--profile <name>', 'use this profile’s settings')
    .addOption(minecraftFlag)
    .addOption(releaseFlag)
    .option('--no-cache', 'convert every model afresh')
    .option('--strict', 'count warnings as errors, and write nothing if there are any')
    .addOption(baselineFlag)
    .addOption(severityFlag)
    .addOption(annotateFlag)
    .addOption(allowPathFlag)
    .addOption(jsonFlag)
    .hook('preAction', warmUp)
    .action(async (project, flags) => (await import('../package')).packageProject(project, flags));

  const serverCommand = (name: string): Command =>
    program
      .command(name)
      .requiredOption('--server <where>', 'the server’s root folder, or sftp://user@host/path')
      .addOption(hostKeyFlag)
      .addOption(identityFlag)
      .addOption(jsonFlag);

  serverCommand('install')
    .description('build, and put the models and the pack on a server')
    .argument('<project>', 'a folder of models')
    .option('--dry-run', 'list what would change, and change nothing')
    .option('--overwrite', 'replace companions that were written or edited on the server')
    .addOption(minecraftFlag)
    .addOption(releaseFlag)
    .option('--profile <name>', 'use this profile’s settings')
    .option('--bake', 'bake away the differences between editions')
    .addOption(compactFlag)
    .option('--optimize', 'make a smaller pack, without loss, at some cost in time')
    .option('--no-cache', 'convert the project’s models afresh')
    .option('--strict', 'count warnings as errors, and install nothing if there are any')
    .addOption(baselineFlag)
    .addOption(severityFlag)
    .addOption(annotateFlag)
    .option('--watch', 'install again after every change')
    .addOption(allowPathFlag)
    .hook('preAction', warmUp)
    .action(async (project, flags) => (await import('../install')).install(project, flags));

  serverCommand('rollback')
    .description('take back the last install on a server')
    .action(async (flags) => (await import('../install')).rollback(flags));

  serverCommand('pull')
    .description('copy a server’s models and companions into a new project')
    .argument('<project>', 'a new or empty folder')
    .action(async (project, flags) => (await import('../install')).pull(project, flags));
}
