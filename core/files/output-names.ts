import { folded } from './paths';

/** What a build puts in its output folder. */
export const OUTPUT = {
  zip: 'FreeMinecraftModels.zip',
  mcpack: 'FreeMinecraftModels.mcpack',
  unpacked: 'FreeMinecraftModels/',
  serverModels: 'models/',
  report: 'report.json',
  /** There only while files are being put in place, or if that was cut short. */
  journal: '.diptych-journal.json',
} as const;

/** Whether a build may need this name in its output folder. */
export const isOutputName = (name: string): boolean =>
  Object.values(OUTPUT).some((output) => folded(output).replace('/', '') === folded(name));
