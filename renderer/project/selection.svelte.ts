import { FileSelection } from './file-selection.svelte';
import { project } from './project.svelte';

export const selection = new FileSelection(project);
