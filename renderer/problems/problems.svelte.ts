import { workspaceLink } from '../connection/workspace';
import { project } from '../project/project.svelte';
import { selection } from '../project/selection.svelte';
import { ProblemList } from './problem-list.svelte';

export const problems = new ProblemList(workspaceLink, project, selection);
