import { workspaceLink } from '../connection/workspace';
import { preview } from '../project/preview.svelte';
import { project } from '../project/project.svelte';
import { ChosenBase } from './chosen-base.svelte';
import { MeasuredDrift } from './measured-drift.svelte';

export const chosenBase = new ChosenBase(() => preview.current);
export const drift = new MeasuredDrift(workspaceLink, project, preview, () => chosenBase.name);
