// Commands that change a project’s source files.
import { type Command, Option } from 'commander';
import {
  allowPathFlag,
  compactFlag,
  hostKeyFlag,
  identityFlag,
  jsonFlag,
  minecraftFlag,
  releaseFlag,
  repeated,
  serverFlag,
} from './flags';

export function addEditingCommands(program: Command): void {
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
    .addOption(minecraftFlag)
    .addOption(releaseFlag)
    .option('--profile <name>', 'use this profile’s settings')
    .option('--bake', 'leave alone what baking solves')
    .addOption(compactFlag)
    .addOption(allowPathFlag)
    .addOption(jsonFlag)
    .action(async (project, flags) => (await import('../fix')).fix(project, flags));

  program
    .command('rename')
    .description('rename or move a file, and update every reference to it')
    .argument('<project>', 'a folder of models')
    .argument('<from>', 'a path from that folder')
    .argument('<to>', 'its new path, or a folder')
    .addOption(serverFlag)
    .addOption(hostKeyFlag)
    .addOption(identityFlag)
    .option('--dry-run', 'list what would change, and change nothing')
    .addOption(allowPathFlag)
    .addOption(jsonFlag)
    .action(async (project, from, to, flags) => (await import('../references')).rename(project, from, to, flags));
}
