import { animationOf, modelOf } from '../support/models';
import { expect, test } from './support/studio';
import { problemDetails, problemRows, treeRow, watching } from './support/window';

const FOX = 'plugins/FreeMinecraftModels/models/fox.bbmodel';
const BOSSES = 'plugins/EliteMobs/custombosses';

test('a server’s root shows its bosses’ problems, and who wears a model', async ({ page, project, openStudio }) => {
  project.write({
    'server.properties': '',
    'logs/latest.log': '[10:00:00 INFO]: [FreeMinecraftModels] Enabling FreeMinecraftModels v2.16',
    [FOX]: modelOf({ animations: [animationOf('idle')] }),
    [`${BOSSES}/red_fox.yml`]: 'customModel: fox',
    [`${BOSSES}/grey_fox.yml`]: 'name: Grey\ncustomModel: fax',
  });
  await openStudio();
  await watching(page, 1);
  await treeRow(page, FOX).click();
  const incomplete = problemRows(page).filter({ hasText: 'It is the model of red_fox.yml' });
  await expect(incomplete.getByRole('img', { name: 'warning' })).toHaveCount(2);
  const missing = page.locator('[data-code=server-model-missing]').filter({ hasText: 'grey_fox' });
  await missing.click();
  await expect(problemDetails(page)).toContainText(`on the server ${BOSSES}/grey_fox.yml line 2`, { ignoreCase: true });
  await expect(problemDetails(page)).toContainText('Did you mean "fox"?');
  await expect(treeRow(page, FOX)).toHaveAttribute('aria-selected', 'true');

  await page.getByRole('tab', { name: 'References' }).click();
  const users = page.getByRole('list', { name: 'Used by' }).getByRole('listitem');
  await expect(users).toHaveText([/red_fox\.yml\s+on the server/]);
  project.write({ [`${BOSSES}/grey_fox.yml`]: 'customModel: fox' });
  await expect(missing).toHaveCount(0);
  await expect(users).toHaveCount(2);
});
