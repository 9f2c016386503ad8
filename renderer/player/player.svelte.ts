// The window's player. What it plays follows from the selection, so no component has to hand it anything.
import { untrack } from 'svelte';
import { prefersReducedMotion } from 'svelte/motion';
import { chosenBase } from '../compare/drift.svelte';
import { documentOf } from '../documents/documents.svelte';
import type { Visit } from '../project/file-selection.svelte';
import { preview } from '../project/preview.svelte';
import { project } from '../project/project.svelte';
import { selection } from '../project/selection.svelte';
import { toast } from '../ui/toasts.svelte';
import { Clock } from '../viewport/clock.svelte';
import { moveViewpoint, viewpointKey } from '../viewport/remembered-viewpoint';
import { ModelPlayer } from './model-player.svelte';
import { Recordings } from './scripts/recordings.svelte';
import { ScenarioFile } from './scripts/scenario-file.svelte';

export const recordings = new Recordings(() =>
  project.root === undefined || preview.file === undefined ? undefined : { root: project.root, model: preview.file },
);

export const scenarioFile = new ScenarioFile(
  () => (selection.kind === 'scenario' ? documentOf(selection.file!) : undefined),
  (message) => toast(message, { tone: 'error' }),
);

export const player = new ModelPlayer(new Clock(), {
  preview: () => preview.current,
  opening: () => preview.opening,
  script: () => (scenarioFile.file === undefined ? recordings : scenarioFile),
  base: () => chosenBase.name,
  prefersStill: () => prefersReducedMotion.current,
});

project.onModelRenamed((from, to) => {
  recordings.followRename(project.root!, from, to);
  moveViewpoint(viewpointKey(project.root, from), viewpointKey(project.root, to));
});

let visited: Visit | undefined;
$effect.root(() => {
  player.follow();
  $effect.pre(() => {
    const { visit } = selection;
    if (visit === visited || visit?.file !== preview.file) return;
    visited = visit;
    if (visit) untrack(() => player.goTo(visit.place));
  });
});
