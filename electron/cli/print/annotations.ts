// Problems as GitHub Actions' workflow commands, which it shows on a pull request's files.
import { existsSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { plain } from '#core/files/text';
import { placeLabel } from '#core/model/place-label';
import { causeOf, titleOf } from '#core/problems/catalogue';
import type { Severity } from '#core/problems/entry';
import { type Problem, inOrder } from '#core/problems/problem';
import { listed } from '#core/problems/wording';
import { isInside, realPathOf } from '../../workspace/disk/bounds';

const COMMANDS: Record<Severity, string> = { error: 'error', warning: 'warning', info: 'notice' };

const asMessage = (text: string): string => plain(text.replace(/[%\r\n]/g, encodeURIComponent));
const asProperty = (text: string): string => asMessage(text).replace(/[:,]/g, encodeURIComponent);

/** One line for each problem of the project in `folder`. */
export function annotationLines(problems: readonly Problem[], folder: string): string[] {
  const project = realPathOf(folder);
  const root = repositoryOf(project);
  return inOrder(problems).map((found) => {
    const { severity, message, fix, places, onServer } = found;
    const file = onServer ? found.file : relative(root, join(project, found.file)).replaceAll(sep, '/');
    // A place whose path is a file has its line in that file.
    const at = places.find(({ line, path }) => line !== undefined && !(path && existsSync(join(project, path))));
    const properties = {
      ...(!onServer && { file, line: at?.line, col: at?.column }),
      title: `${titleOf(found)} (${causeOf(found)})`,
    };
    const list = Object.entries(properties).flatMap(([name, value]) =>
      value ? [`${name}=${asProperty(String(value))}`] : [],
    );
    const where = listed(new Set(places.map(placeLabel).filter(Boolean)));
    // The log shows only the message, so that names the file too.
    const lines = [`${file}${onServer ? ', on the server' : ''}: ${message}`, where && `At ${where}.`, fix];
    return `::${COMMANDS[severity]} ${list.join(',')}::${asMessage(lines.filter(Boolean).join('\n'))}`;
  });
}

/** GitHub finds a file by its path from the repository's root, whatever folder the step runs in. */
function repositoryOf(project: string): string {
  const workspace = realPathOf(process.env.GITHUB_WORKSPACE || '.');
  const isCheckout = (folder: string): boolean => existsSync(join(folder, '.git'));
  const isInWorkspace = isInside(workspace, project);
  // A submodule is a checkout too, but its files go by their paths in the outer one.
  if (isInWorkspace && isCheckout(workspace)) return workspace;
  for (let folder = project; folder !== dirname(folder); folder = dirname(folder)) {
    if (isCheckout(folder)) return folder;
  }
  return isInWorkspace ? workspace : project;
}
