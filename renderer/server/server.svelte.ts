import { desktop, onDesktopEvent } from '../connection/desktop';
import { workspaceLink } from '../connection/workspace';
import { project } from '../project/project.svelte';
import { ChosenServer } from './chosen-server.svelte';

export const server = new ChosenServer(workspaceLink, project, {
  desktop,
  onWorkspaceRestarted: (listener) => onDesktopEvent('workspaceRestarted', listener),
});
