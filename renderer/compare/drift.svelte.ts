import { workspaceLink } from '../connection/workspace';
import { preview } from '../project/preview.svelte';
import { project } from '../project/project.svelte';
import { MeasuredDrift } from './measured-drift.svelte';

export const drift = new MeasuredDrift(workspaceLink, project, preview);
