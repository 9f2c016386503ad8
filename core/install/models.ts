import { isPluginModel } from '../bake/plugin-models';
import { isModelPath } from '../files/paths';
import { modelIdOf } from '../model/names';
import { quote } from '../problems/wording';
import { type InstallSituation, Verdicts, type Versions, isUnreadable } from './situation';

export class ModelVerdicts extends Verdicts {
  /** The server's models that stay beside ours. The pack needs them too. */
  readonly staying: string[] = [];
  /** Ours that are not installed, since another project has their id. */
  readonly yielded: string[] = [];
  /** The files that give way to one of ours at another path. */
  readonly moved: { from: string; to: string }[] = [];
}

export function judgeModels(situation: InstallSituation, versions: Versions): ModelVerdicts {
  const { wanted, present, own, others, heldIds } = situation;
  const verdicts = new ModelVerdicts();
  const ours = new Map([...wanted.keys()].filter(isModelPath).map((path) => [modelIdOf(path), path]));
  const models = [...present.keys()].filter((path) => isModelPath(path) && present.get(path)!.kind === 'file');

  for (const path of models.filter((model) => others.has(model))) {
    const rival = ours.get(modelIdOf(path));
    if (rival === undefined) continue;
    ours.delete(modelIdOf(path));
    verdicts.yielded.push(rival);
    if (wanted.get(rival)!.sha1 === versions.get(path)!.sha1) continue;
    const project = quote(others.get(path)!);
    verdicts.keep(
      path,
      `the project ${project} installed it. Rename your model or, if that is this project, set packId to ${project}`,
    );
  }

  for (const path of models) {
    const [ourPath, before, installed] = [ours.get(modelIdOf(path)), versions.get(path), own.get(path)];
    if (ourPath === path) continue;
    if (ourPath !== undefined) verdicts.moved.push({ from: path, to: ourPath });
    else if (!installed || isPluginModel(path) || !hasLeft(path)) {
      verdicts.staying.push(path);
      continue;
    }
    verdicts.changes.push({ path, before });
  }
  for (const path of ours.values()) verdicts.put(path, versions.get(path), wanted.get(path)!);
  return verdicts;

  /** Of a model that an earlier install put there, and this build lacks. */
  function hasLeft(path: string): boolean {
    if (heldIds.has(modelIdOf(path)) || isUnreadable(situation, path))
      verdicts.keep(path, 'its source is still in the project, and cannot be built', own.get(path));
    else if (versions.get(path)!.sha1 !== own.get(path)!.sha1)
      verdicts.keep(path, 'it has left the project, but was edited on the server');
    return !verdicts.kept.has(path) && !others.has(path);
  }
}
