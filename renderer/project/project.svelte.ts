import { workspaceLink } from '../connection/workspace';
import { OpenProject } from './open-project.svelte';

export const project = new OpenProject(workspaceLink);
