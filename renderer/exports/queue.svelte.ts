import type { ExportJob } from '#core/contract/exports';
import { pathText } from '#core/data/sjson/tree';
import { SETTINGS_FILE } from '#core/settings/settings';
import { desktop, onDesktopEvent } from '../connection/desktop';
import { workspaceLink } from '../connection/workspace';
import { layout } from '../project/layout.svelte';
import { project } from '../project/project.svelte';
import { selection } from '../project/selection.svelte';
import { type ExportKind, ExportJobs } from './export-jobs.svelte';

/** The open project's name goes without saying before a profile's. */
export function jobName(job: ExportJob): string {
  if (job.packageRequest) return job.packageRequest.name;
  if (job.profile === undefined) return job.project;
  return job.project === project.facts?.name ? job.profile : `${job.project} · ${job.profile}`;
}

let leftForSettings: ExportKind | undefined;

/** On the tab that was left to change a setting, or else on the pack's. */
export function openExportDialog(kind = leftForSettings ?? 'pack'): void {
  exportQueue.choosing = kind;
  leftForSettings = undefined;
}

/** Leaves the dialog for a place in the settings' form. */
export function editSetting(...path: string[]): void {
  leftForSettings = exportQueue.choosing;
  exportQueue.choosing = undefined;
  layout.showCentreView('settings', 'form');
  selection.goTo(SETTINGS_FILE, { path: pathText(path) });
}

export const exportQueue = new ExportJobs(workspaceLink, project, {
  onWorkspaceRestarted: (listener) => onDesktopEvent('workspaceRestarted', listener),
  showProgress: (progress) => void desktop?.setProgress(progress),
  showJobs: () => layout.showDockTab('exports'),
});
