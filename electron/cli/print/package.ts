import { isModelPath } from '#core/files/paths';
import { plain } from '#core/files/text';
import { IN_PACKAGE } from '#core/package/layout';
import type { PackageReport } from '#core/package/report';
import { formatBytes, listed, plural } from '#core/problems/wording';
import { modelRows, tableLines } from './report';
import { colour } from './terminal';

/** What a package holds, for a person to read. */
export function packageLines(out: string, report: PackageReport, hasErrors: boolean): string[] {
  const { packId, version, files, models, entries, toDelete } = report;
  const under = (folder: string): string[] => entries.filter((path) => path.startsWith(folder) && !isModelPath(path));
  const scripts = under(IN_PACKAGE.scripts).map((path) => path.slice(IN_PACKAGE.scripts.length));
  const rows = [
    [files[0]!.name, [formatBytes(files[0]!.bytes), ...(version ? [`version ${version}`] : [])].join(', ')],
    [
      `${IN_PACKAGE.models}${packId}/`,
      `${plural(models.length, 'model')}, ${plural(under(IN_PACKAGE.models).length, 'companion')}`,
    ],
    ...(scripts.length > 0 ? [[IN_PACKAGE.scripts, listed(scripts, 6)]] : []),
    ['At the root', entries.filter((path) => !path.includes('/')).join(', ')],
    ...modelRows(models),
    ...toDelete.map((path, index) => [index === 0 ? 'Buyers first delete' : '', path]),
    ['Buyers', 'put the zip in plugins/FreeMinecraftModels/imports, and run /fmm reload'],
  ];
  return [
    `${colour.green('Packaged')} ${colour.bold(plain(out))}`,
    ...tableLines(rows),
    ...(hasErrors ? [colour.yellow('It has errors. Mend them before you ship it.')] : []),
  ];
}
