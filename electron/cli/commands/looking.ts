// Commands that show a project, and change nothing by themselves.
import { type Command, Option } from 'commander';
import { VIEWS } from '#core/views/playback/playback';
import { warmUp } from '../warm-up';
import {
  allowPathFlag,
  annotateFlag,
  asVersion,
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

export function addLookingCommands(program: Command): void {
  program
    .command('studio')
    .description('open the studio')
    .argument('[project]', 'a folder of models')
    .option('--browser', 'serve it on loopback, and print its address')
    .option('--out <dir>', 'where exports go')
    .option('--port <number>', 'the port to serve on; any free one if absent')
    .option('--no-open', 'do not open a browser')
    .option('--server <where>', 'the server of the Server panel: its root folder, or sftp://user@host/path')
    .addOption(hostKeyFlag)
    .addOption(identityFlag)
    .addOption(allowPathFlag)
    .action(async (project, flags) => (await import('../studio')).studio(project, flags));

  program
    .command('check')
    .description('list a project’s problems')
    .argument('<project>', 'a folder of models')
    .addOption(minecraftFlag)
    .addOption(releaseFlag)
    .addOption(serverFlag)
    .addOption(hostKeyFlag)
    .addOption(identityFlag)
    .option('--profile <name>', 'use this profile’s settings')
    .option('--bake', 'check the models as baking leaves them')
    .addOption(compactFlag)
    .option('--strict', 'count warnings as errors')
    .addOption(baselineFlag)
    .addOption(severityFlag)
    .addOption(annotateFlag)
    .option('--watch', 'check again after every change')
    .addOption(
      new Option('--upgrade-to <version>', 'list what would start and stop going wrong on that release')
        .argParser(asVersion)
        .conflicts('watch'),
    )
    .option('--no-cache', 'convert every model afresh')
    .addOption(allowPathFlag)
    .addOption(jsonFlag)
    .hook('preAction', warmUp)
    .action(async (project, flags) => (await import('../check')).check(project, flags));

  program
    .command('simulate')
    .description('play a model without a window')
    .argument('<model>', 'a .bbmodel or .fmmodel file')
    .addOption(new Option('--view <view>', 'who is looking').choices(VIEWS).makeOptionMandatory())
    .option('--animation <name>', 'play only this animation; may be repeated', repeated)
    .option('--at <ticks>', 'keep only these ticks, such as 0,5,9')
    .addOption(new Option('--scenario <file>', 'let the server’s states choose what plays').conflicts('animation'))
    .option('--seed <number>', 'for random Molang and particles', '0')
    .addOption(releaseFlag)
    .option('--bake', 'play the model as baking leaves it')
    .addOption(compactFlag)
    .addOption(allowPathFlag)
    .addOption(jsonFlag)
    .action(async (model, flags) => (await import('../simulate')).simulate(model, flags));

  program
    .command('compare')
    .description('measure how far Java and Bedrock drift from Blockbench, and from each other')
    .argument('<project>', 'a folder of models')
    .addOption(releaseFlag)
    .option('--bake', 'measure the models as baking leaves them')
    .addOption(compactFlag)
    .option('--html <file>', 'also write the figures as one self-contained page')
    .addOption(allowPathFlag)
    .addOption(jsonFlag)
    .action(async (project, flags) => (await import('../compare')).compare(project, flags));

  program
    .command('refs')
    .description('list what a file uses, and what uses it')
    .argument('<project>', 'a folder of models')
    .argument('<file>', 'a path from that folder')
    .addOption(serverFlag)
    .addOption(hostKeyFlag)
    .addOption(identityFlag)
    .addOption(allowPathFlag)
    .addOption(jsonFlag)
    .action(async (project, file, flags) => (await import('../references')).refs(project, file, flags));
}
