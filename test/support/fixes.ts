// Fixes files held in memory, through the same entry points as the workspace.
import { checkDataFiles } from '#core/checks/data-files';
import { itemProblems } from '#core/checks/items';
import { convertModel } from '#core/convert/convert';
import { isModelPath } from '#core/files/paths';
import { withProjectOffers } from '#core/fix/files/fixers';
import { FixProject } from '#core/fix/files/subject';
import { planFixes } from '#core/fix/plan';
import { releaseOf } from '#core/releases/releases';
import { defaultSettings, loadSettings } from '#core/settings/load';
import { memoryHost } from './host';

const settingsFor = (release) => ({ ...defaultSettings(), server: { ...defaultSettings().server, release } });

export function problemsIn(files, release = '2.16') {
  const [host, paths, settings] = [memoryHost(files), Object.keys(files), settingsFor(release)];
  const data = checkDataFiles(paths, host.files);
  const problems = [
    ...paths.filter(isModelPath).flatMap((file) => convertModel(file, host, settings).problems),
    ...data.problems,
    ...itemProblems(data.ymls, releaseOf(settings)),
    ...(files['project.diptych'] ? loadSettings(files['project.diptych']).problems : []),
  ];
  return withProjectOffers(problems, new FixProject(paths, host.files));
}

/** Fixes the problems of a code, or all of them. Gives the plan, the files afterwards as text, and what is `left`. */
export function fixed(files, { code, choice, release = '2.16' } = {}) {
  const ofCode = (problems) => problems.filter((found) => !code || found.code === code);
  const settings = settingsFor(release);
  const found = ofCode(problemsIn(files, release));
  const requests = found.map((problem) => ({ ...problem, choice }));
  const job = { requests, followsUp: !code, paths: Object.keys(files), settings, mute: [] };
  const plan = planFixes(job, memoryHost(files), (file, host) => convertModel(file, host, settings).problems);
  const after = {
    ...files,
    ...Object.fromEntries(plan.files.map((each) => [each.file, Buffer.from(each.after).toString()])),
  };
  return { found, plan, after, left: ofCode(problemsIn(after, release)) };
}

/** The same for one model, whose `json` it gives too. */
export function fixedModel(model, options) {
  const result = fixed({ 'm.bbmodel': JSON.stringify(model) }, options);
  return { ...result, json: JSON.parse(result.after['m.bbmodel']) };
}
