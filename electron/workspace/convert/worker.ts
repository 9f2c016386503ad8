import { parentPort } from 'node:worker_threads';
import { explainDrift } from '#core/compare/measure';
import { sketchWorst } from '#core/compare/sketch';
import { convertModel, previewModel } from '#core/convert/convert';
import { FileRefused } from '#core/files/refusal';
import { planParticleKey } from '#core/fix/model/particle-keys';
import { type PlannedFixes, planFixes } from '#core/fix/plan';
import { imageReader } from '#core/project/optimize/images';
import { trimFiles } from '#core/project/optimize/optimize';
import { VIEWS } from '#core/views/playback/playback';
import { refusalsIn } from '#core/views/playback/refusals';
import { nodeCodecs } from '../codecs';
import { digest } from '../digest';
import { type DiskFiles, diskFiles } from '../disk/files';
import { describeFailure } from '../failure';
import { trimCache } from './cache';
import { convertThroughCache } from './cached-conversion';
import type { Reply } from './pool';
import { readPack } from './read-pack';
import type { HeldFixes, Source, Tasks } from './tasks';

let latest: { moment: number; files: DiskFiles } | undefined;

// Sharing one listing between a moment's tasks keeps a folder of thousands of models from being listed for each.
function filesOf({ bounds, overlay, moment }: Source): DiskFiles {
  if (latest?.moment !== moment) latest = { moment, files: diskFiles(bounds, overlay) };
  return latest.files;
}

function held(planned: PlannedFixes): HeldFixes {
  const files = planned.files.map(({ before, ...file }) => ({
    ...file,
    before: before && { sha1: digest(before), size: before.length },
  }));
  return { ...planned, files };
}

const tasks: Tasks = {
  convert: ({ source, file, settings, cacheFolder }) =>
    convertThroughCache(file, filesOf(source), settings, cacheFolder),
  preview({ source, file, settings }) {
    try {
      const preview = previewModel(file, { files: filesOf(source), codecs: nodeCodecs }, settings);
      if (!settings.optimize) return preview;
      return { ...preview, files: trimFiles(preview.served.id, preview.files, imageReader(nodeCodecs)) };
    } catch (error) {
      if (error instanceof FileRefused) return undefined;
      throw error;
    }
  },
  drift(task) {
    const preview = tasks.preview({ ...task, settings: { ...task.settings, optimize: false } });
    if (!preview) return undefined;
    const animations = explainDrift(preview, task.base);
    const refusals = VIEWS.flatMap((view) => refusalsIn(view, preview));
    return { animations, refusals, sketch: task.sketch ? sketchWorst(preview, animations) : undefined };
  },
  fix({ source, ...job }) {
    const host = { files: filesOf(source), codecs: nodeCodecs };
    return held(planFixes(job, host, (file, edited) => convertModel(file, edited, job.settings).problems));
  },
  changeKey: ({ source, change }) => held(planParticleKey(change, filesOf(source))),
  readPack,
  trimCache,
};

const reply = (message: Reply): void => parentPort!.postMessage(message);

parentPort!.on('message', ({ name, task }: { name: keyof Tasks; task: never }) => {
  try {
    reply({ result: tasks[name](task) });
  } catch (error) {
    reply({ failure: describeFailure(error) });
  }
});
