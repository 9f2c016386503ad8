import { workspaceLink } from '../connection/workspace';
import { project } from './project.svelte';
import { SelectedPreview } from './selected-preview.svelte';
import { selection } from './selection.svelte';

export const preview = new SelectedPreview(workspaceLink, project, selection);
