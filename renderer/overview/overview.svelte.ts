import { drift } from '../compare/drift.svelte';
import { workspaceLink } from '../connection/workspace';
import { problems } from '../problems/problems.svelte';
import { project } from '../project/project.svelte';
import { OverviewCards } from './overview-cards.svelte';

export const overview = new OverviewCards(workspaceLink, project, problems, drift);
