import { existsSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { modelOf } from '../support/models';
import { MODELS, makeServer } from './support/server';
import { expect, test } from './support/studio';
import { problemRows, statusBar, watching } from './support/window';

test('lists a server’s problems, installs on it, also on change, and rolls back', async ({
  page,
  project,
  openStudio,
}) => {
  project.write({ 'fox.bbmodel': modelOf(), 'fox.yml': 'isEnabled: true' });
  const root = makeServer(project, {
    'plugins/EliteMobs/custombosses/boss.yml': 'customModel: fax',
    [`${MODELS}/old/fox.bbmodel`]: JSON.stringify(modelOf()),
    [`${MODELS}/fox.yml`]: 'isEnabled: false',
  });
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await openStudio('--server', root);
  await watching(page, 1);
  await expect(problemRows(page).filter({ hasText: 'fax' })).toHaveCount(1);

  await page.getByRole('tab', { name: 'Exports' }).click();
  await page.getByRole('button', { name: 'How to serve the pack' }).click();
  await page.getByRole('button', { name: 'Install on a server…' }).click();
  const details = page.getByRole('region', { name: 'Install details' });
  const installs = page.getByRole('listbox', { name: 'Installs' }).getByRole('option');
  await expect(details.getByRole('listitem')).toHaveText([
    /Remove\s+fox.bbmodel.*old/,
    /Keep\s+fox.yml/,
    /Replace\s+config.yml/,
    /Add\s+fox.bbmodel/,
    /Add\s+diptych.zip/,
  ]);
  expect((await new AxeBuilder({ page }).include('[aria-label="Install details"]').analyze()).violations).toEqual([]);

  await details.getByRole('button', { name: 'Install', exact: true }).click();
  await details.getByRole('button', { name: 'Copy fmm reload' }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('fmm reload');
  await expect(details).toContainText('The server is up to date');

  await page.getByRole('switch', { name: 'On every change' }).click();
  await expect(statusBar(page)).toContainText('Installing on change');
  project.write({ 'owl.bbmodel': modelOf() });
  await expect(installs).toHaveCount(3);
  expect(existsSync(join(root, MODELS, 'owl.bbmodel'))).toBe(true);

  await installs.nth(1).click();
  await details.getByRole('button', { name: 'Roll back' }).click();
  await expect(details).toContainText('Rolled back');
  await expect(details.getByRole('listitem').filter({ hasText: 'owl' })).toHaveText(/^\s*Add/);
  await expect(page.getByRole('switch', { name: 'On every change' })).not.toBeChecked();
  expect(existsSync(join(root, MODELS, 'owl.bbmodel'))).toBe(false);
});
