// A project as the interface is told of it.
import type { ModelEntry, ProjectFacts } from '#core/contract/project';
import { modelIdOf } from '#core/model/names';
import type { Problem } from '#core/problems/problem';
import { unmuted } from '#core/settings/mute';
import type { ConvertedModel } from '../convert/tasks';
import type { ProjectInputs } from './inputs';
import type { ProjectSnapshot } from './snapshot';

export function projectFacts(
  { snapshot, scans, merges, effects }: ProjectInputs,
  packProblems: Problem[],
  converting: number,
): ProjectFacts {
  const { name, source, settings, profiles, otherFiles, dataFiles, problems } = snapshot;
  return {
    root: source.bounds.root,
    name,
    missing: scans[0].folders.size === 0,
    converting,
    settings,
    server: snapshot.server?.versions ?? null,
    profiles,
    leftOut: [...snapshot.leftOut],
    otherFiles,
    dataFiles,
    effectFiles: otherFiles.filter((file) => effects.get(file)),
    outsidePaths: [...new Set([...scans, merges].flatMap(({ outsidePaths }) => outsidePaths))],
    problems: unmuted([...problems, ...packProblems], settings.mute),
  };
}

export function modelEntry(
  file: string,
  model: ConvertedModel | undefined,
  { settings, withOffers }: ProjectSnapshot,
): ModelEntry {
  if (!model) return { file, id: modelIdOf(file), status: 'pending', revision: '', problems: [] };
  const { id, revision, summary, pack } = model;
  const problems = unmuted(withOffers(model.problems), settings.mute);
  if (!summary) return { file, id, status: 'broken', revision, problems };
  return { file, id, status: 'ready', revision, problems, summary, packBytes: pack.length };
}
