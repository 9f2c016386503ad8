import { workspaceLink } from '../connection/workspace';
import { project } from '../project/project.svelte';
import { selection } from '../project/selection.svelte';
import { SelectedEffect } from './selected-effect.svelte';

export const loneEffect = new SelectedEffect(workspaceLink, project, selection);
