import { OUTPUT } from '#core/files/output-names';
import { plain } from '#core/files/text';
import { formatBytes, listed, plural } from '#core/problems/wording';
import type { PackContents } from '#core/project/contents';
import { type BuildChanges, type BuildReport, modelsBySaving, type ReportedModel } from '#core/project/report';
import { colour } from './terminal';

const LARGEST_SHOWN = 3;

/** What a build wrote, for a person to read. */
export function reportLines(out: string, { files, models, changes, serverProperties }: BuildReport): string[] {
  const outputs = [OUTPUT.zip, OUTPUT.mcpack, OUTPUT.unpacked, OUTPUT.serverModels].flatMap((output) => {
    const parts = files.filter(({ name }) => name.startsWith(output));
    const size = formatBytes(parts.reduce((total, { bytes }) => total + bytes, 0));
    return parts.length === 0
      ? []
      : [[output, output.endsWith('/') ? `${size} in ${plural(parts.length, 'file')}` : size]];
  });
  const rows = [
    ...outputs,
    ...modelRows(models),
    ...(changes ? [['Since the last build', describeChanges(changes)]] : []),
    ['For server.properties', serverProperties],
  ];
  return [`${colour.green('Built')} ${colour.bold(plain(out))}`, ...tableLines(rows)];
}

export function modelRows(models: ReportedModel[]): string[][] {
  const largest = models.toSorted((a, b) => b.bytes - a.bytes).slice(0, LARGEST_SHOWN);
  const [costliest] = modelsBySaving(models);
  return [
    ...(models.length > 1
      ? [['Largest models', largest.map(({ id, bytes }) => `${id} ${formatBytes(bytes)}`).join(', ')]]
      : []),
    ...(models.some((model) => model.entitiesBeforeBaking !== undefined)
      ? [['Entities', describeEntities(models)]]
      : []),
    ...(costliest ? [['To save most', `${costliest.id}. ${costliest.saving!.advice}`]] : []),
  ];
}

/** Each row is a label and a value. */
export function tableLines(rows: string[][]): string[] {
  const width = Math.max(...rows.map(([label]) => label!.length));
  return rows.map(([label, value]) => `  ${colour.dim(plain(label!).padEnd(width))}  ${plain(value!)}`);
}

export function excludedLines({ excluded: { files } }: PackContents): string[] {
  return files.length > 0 ? [colour.dim(`The setting include leaves out ${plain(listed(files))}.`)] : [];
}

function describeEntities(models: ReportedModel[]): string {
  const before = models.reduce((total, model) => total + (model.entitiesBeforeBaking ?? model.entities), 0);
  return `${before} → ${models.reduce((total, { entities }) => total + entities, 0)} with baking`;
}

function describeChanges({ bytes, ...models }: BuildChanges): string {
  const lists = Object.entries(models).flatMap(([verb, ids]) => (ids.length > 0 ? [`${verb} ${listed(ids)}`] : []));
  const growth = bytes === 0 ? [] : [`${formatBytes(Math.abs(bytes))} ${bytes > 0 ? 'larger' : 'smaller'}`];
  return [...lists, ...growth].join('; ') || 'no model changed';
}
