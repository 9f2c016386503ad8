import type { ExportJob } from '#core/contract/exports';
import { desktop, onDesktopEvent } from '../connection/desktop';
import { workspaceLink } from '../connection/workspace';
import { layout } from '../project/layout.svelte';
import { project } from '../project/project.svelte';
import { ExportJobs } from './export-jobs.svelte';

/** The open project's name goes without saying before a profile's. */
export function jobName(job: ExportJob): string {
  if (job.profile === undefined) return job.project;
  return job.project === project.facts?.name ? job.profile : `${job.project} · ${job.profile}`;
}

export const exportQueue = new ExportJobs(workspaceLink, project, {
  onWorkspaceRestarted: (listener) => onDesktopEvent('workspaceRestarted', listener),
  showProgress: (progress) => void desktop?.setProgress(progress),
  showJobs: () => layout.showDockTab('exports'),
});
