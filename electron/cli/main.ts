#!/usr/bin/env node
// The command line. Each command's code is loaded only when it runs.
import { Command } from 'commander';
import { addEditingCommands } from './commands/editing';
import { addLookingCommands } from './commands/looking';
import { addShippingCommands } from './commands/shipping';
import { failWith, write } from './print/terminal';
import { STATUS } from './status';

declare const DIPTYCH_VERSION: string;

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

addLookingCommands(program);
addShippingCommands(program);
addEditingCommands(program);

// Left to guess, Commander would misread the arguments when the app's launcher runs this on Electron.
program.parseAsync(process.argv, { from: 'node' }).catch(failWith);
