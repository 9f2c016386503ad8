import { basename, join, resolve } from 'node:path';
import { folded } from '#core/files/paths';
import { type Problem, problem } from '#core/problems/problem';
import { naming } from '#core/problems/wording';
import { unmuted } from '#core/settings/mute';
import { SETTINGS_FILE } from '#core/settings/settings';
import { realPathOf } from '../disk/bounds';
import { diskFiles } from '../disk/files';
import { allowedPathsFor } from '../disk/preferences';
import { CannotRun } from '../failure';
import type { ProjectOptions } from '../project/live-project';
import { type SettingsChoice, readSettings } from '../project/project-settings';

export interface BuildOrder extends Pick<ProjectOptions, 'overrides' | 'allowedPaths' | 'cache' | 'server'> {
  projects: string[];
  out: string;
  /** None means the plain settings. */
  profiles: string[] | 'all';
  unpacked: boolean;
}

/** One pack to build: a project under one profile. */
export interface Target {
  folder: string;
  /** The folder's name. */
  name: string;
  options: ProjectOptions;
  /** The folder that the user chose. `out` is that, or lies below it. */
  chosenOut: string;
  out: string;
  unpacked: boolean;
  /** What is wrong with building it beside the other targets. */
  problems: Problem[];
}

/** A project that cannot be opened still gets its target, so that it fails alone. */
export function planBuilds(order: BuildOrder): Target[] {
  // A project goes by the name that it was given, so links can tell apart two servers' plugin folders.
  const projects = new Map(order.projects.map((folder) => [realPathOf(folder), basename(resolve(folder))]));
  const names = [...projects.values()];
  const twin = names.find((name, i) => names.findIndex((other) => folded(other) === folded(name)) !== i);
  if (twin !== undefined) {
    throw new CannotRun(`Two projects are named ${twin}, and would share one output folder. Build them one by one.`);
  }
  return [...projects].flatMap(([root, name]) => targetsOf(root, name, order, projects.size > 1));
}

function targetsOf(root: string, name: string, order: BuildOrder, amongOthers: boolean): Target[] {
  const { overrides, cache, server, unpacked } = order;
  const allowedPaths = allowedPathsFor(root, order.allowedPaths);
  const files = diskFiles({ root, allowed: allowedPaths.map(realPathOf) });
  const profiles =
    order.profiles === 'all' ? readSettings(files).profiles.map(({ name }) => name) : [...new Set(order.profiles)];
  const choices: SettingsChoice[] =
    profiles.length > 0 ? profiles.map((profile) => ({ profile, overrides })) : [{ overrides }];

  const read = choices.map((choice) => readSettings(files, choice));
  const baked = profiles.filter((_, i) => read[i]!.settings.bake);
  const plain = profiles.filter((_, i) => !read[i]!.settings.bake && !read[i]!.refusal);
  const compacted = profiles.filter((_, i) => read[i]!.settings.compact);
  const onlyBaked = profiles.filter(
    (_, i) => read[i]!.settings.bake && !read[i]!.settings.compact && !read[i]!.refusal,
  );
  const problems = [...differing('Baking', baked, plain), ...differing('Compacting', compacted, onlyBaked)];

  const chosenOut = resolve(order.out);
  return choices.map((choice, i) => ({
    folder: root,
    name,
    options: { ...choice, allowedPaths, cache, server },
    chosenOut,
    out: join(chosenOut, amongOthers ? name : '', choice.profile ?? ''),
    unpacked,
    problems: unmuted(problems, read[i]!.settings.mute),
  }));
}

function differing(what: 'Baking' | 'Compacting', on: string[], off: string[]): Problem[] {
  if (on.length === 0 || off.length === 0) return [];
  return [
    problem('profiles-differ-in-bake', SETTINGS_FILE, {
      message: `${what} is on in ${naming('profile', on)} and off in ${naming('profile', off)}, so their packs cannot share a server: one side’s players would see broken models.`,
      fix: `Give every profile that one server uses the same ${what === 'Baking' ? 'bake' : 'compact'} setting.`,
    }),
  ];
}
