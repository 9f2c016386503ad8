import { quote } from '#core/problems/wording';
import { type UpgradeOutlook, upgradeOutlook } from '#core/project/upgrade';
import { versionNumbers } from '#core/settings/version';
import { CannotRun } from '../failure';
import type { LiveProject } from './live-project';

/** Converts every model again for another release, and tells what would change. Throws `CannotRun`. */
export async function outlookOn(project: LiveProject, version: string): Promise<UpgradeOutlook> {
  if (!versionNumbers(version)) throw new CannotRun(`${quote(version)} is no version. Write one such as 2.16.0.`);
  await project.settled();
  // Both are taken at one moment, so that a save in between is not mistaken for the release's doing.
  const now = project.verdict();
  const twin = project.onRelease(version);
  try {
    await twin.settled();
    return upgradeOutlook(now, twin.verdict());
  } finally {
    twin.close();
  }
}
