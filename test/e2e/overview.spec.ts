import { rmSync } from 'node:fs';
import { animationOf, cubeOf, groupOf, keyOf, modelOf } from '../support/models';
import { expect, test } from './support/studio';
import { treeRow, watching } from './support/window';

const driftingBy = (pixels) =>
  modelOf({
    animations: [
      animationOf('idle', { length: 0.1, tracks: { body: [keyOf('position', 0, [0, `${pixels} + 0`, 0])] } }),
    ],
  });

async function showOverview(page, models) {
  await watching(page, models);
  await page.keyboard.press('ControlOrMeta+Shift+O');
  const overview = page.getByRole('region', { name: 'Project overview' });
  return { overview, cards: overview.getByRole('button') };
}

test('shows no old drift while it measures, and counts one of two models with an id', async ({
  page,
  project,
  openStudio,
}) => {
  let holding = false;
  const held = [];
  await page.routeWebSocket(/workspace$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) =>
      holding && message.includes('getDriftSummary') ? held.push(() => server.send(message)) : server.send(message),
    );
  });
  project.write({
    'ant.bbmodel': driftingBy(2),
    'fox.bbmodel': driftingBy(9),
    'a/owl.bbmodel': modelOf(),
    'b/owl.bbmodel': modelOf(),
  });
  await openStudio();
  const { overview, cards } = await showOverview(page, 4);
  await overview.getByLabel('Order').selectOption('Most drift');
  await expect(cards).toHaveText([/9 px.*fox/s, /2 px.*ant/s, /owl.*Left out/s, /owl.*1 bone/s]);
  await expect(overview).toContainText(/3 models · .* in the pack · 1 duplicate left out/);

  holding = true;
  project.write({ 'fox.bbmodel': driftingBy(3) });
  await expect(cards).toHaveText([/2 px.*ant/s, /measuring.*fox/s, /owl/, /owl/]);
  await expect(overview).toContainText('Measuring the drift of 1 model');
  for (const send of held) send();
  await expect(cards).toHaveText([/3 px.*fox/s, /2 px.*ant/s, /owl/, /owl/]);
});

test('keeps the focus among many cards, and a broken model its last good version', async ({
  page,
  project,
  openStudio,
}) => {
  const files = Array.from({ length: 200 }, (_, i) => [`mob${i}.bbmodel`, i < 16 ? modelOf() : '{']);
  project.write(Object.fromEntries(files));
  await openStudio();
  await watching(page, 200);
  await expect(page.getByRole('treeitem', { name: 'body' })).toBeVisible();
  project.write({ 'mob0.bbmodel': '{' });
  await expect(page.getByText('This is its last good version')).toBeVisible();
  await page.setViewportSize({ width: 1800, height: 1000 });
  const { overview, cards } = await showOverview(page, 200);
  await expect(cards.locator('img')).toHaveCount(15);

  const card = (number) => cards.filter({ has: page.getByText(`mob${number}`, { exact: true }) });
  await overview.getByLabel('Order').selectOption('Most bones');
  await overview.getByLabel('Order').press('Tab');
  await page.keyboard.press('End');
  await expect(card(199)).toBeFocused();
  await expect(card(199)).toBeInViewport({ ratio: 1 });

  // It moves to the top, and then into another column.
  const outliner = [groupOf('body', ['a']), groupOf('tail', ['b'])];
  project.write({ 'mob199.bbmodel': modelOf({ elements: [cubeOf('a'), cubeOf('b')], outliner }) });
  await expect(cards.first()).toContainText('mob199');
  await page.setViewportSize({ width: 1200, height: 800 });
  await expect(card(199)).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(card(1)).toBeInViewport();
  await page.keyboard.press('Enter');
  await page.keyboard.press('ControlOrMeta+Shift+O');
  await expect(card(1)).toBeFocused();
  rmSync(project.path('mob1.bbmodel'));
  await expect(card(199)).toBeFocused();

  await treeRow(page, 'mob0.bbmodel').click();
  await expect(page.getByText('This is its last good version')).toBeVisible();
});

test('says how many entries the palette leaves out, and how to open another folder', async ({
  page,
  project,
  openStudio,
}) => {
  project.write(Object.fromEntries(Array.from({ length: 75 }, (_, i) => [`note${i}.txt`, ''])));
  await openStudio();
  await expect(page.getByText('To open your own folder, run diptych studio <folder>')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+P');
  await expect(page.getByText('Showing 60 of 75')).toBeVisible();
  await page.keyboard.type('note7');
  await expect(page.getByRole('dialog').getByRole('option')).toHaveCount(6);
  await expect(page.getByText('Showing')).toBeHidden();
  await page.keyboard.press('Escape');

  await page.keyboard.press('ControlOrMeta+K');
  await page.keyboard.type('open folder\n');
  await expect(page.getByText('In a browser, the command line chooses the folder')).toBeVisible();
});
