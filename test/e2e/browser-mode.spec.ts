import { modelOf } from '../support/models';
import { expect, test } from './support/studio';

test('shows the project, and follows its folder', async ({ page, project, openStudio }) => {
  project.write({ 'fox.bbmodel': modelOf() });
  await openStudio();
  await expect(page.getByRole('treeitem', { name: 'fox' })).toBeVisible();

  project.write({ 'owl.bbmodel': modelOf() });
  await expect(page.getByRole('treeitem', { name: 'owl' })).toBeVisible();
});

test('says when its connection is lost, and catches up afterwards', async ({ page, project, openStudio }) => {
  const sockets = [];
  let cutOff = false;
  await page.routeWebSocket(/workspace$/, (socket) => {
    if (cutOff) return socket.close();
    const server = socket.connectToServer();
    sockets.push(server);
    // Playwright's own relay would go on sending into the closing socket, which logs an error in the page.
    socket.onMessage((message) => cutOff || server.send(message));
  });
  project.write({ 'fox.bbmodel': modelOf(), 'heron.bbmodel': modelOf() });
  await openStudio();
  await expect(page.getByText('Watching 2 models')).toBeVisible();

  cutOff = true;
  await sockets[0].close();
  await expect(page.getByText('Not connected')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('connection is lost');
  await expect(page.getByRole('button', { name: 'Export pack' })).toBeDisabled();
  await page.getByRole('treeitem', { name: 'heron' }).click();
  await expect(page.getByText('Loading heron…')).toBeVisible();
  await expect(page.getByRole('tabpanel', { name: 'Bones' }), "the fox's bones").toHaveCSS('opacity', '0');

  project.write({ 'owl.bbmodel': modelOf() });
  cutOff = false;
  await expect(page.getByText('Watching 3 models')).toBeVisible();
  await expect(page.getByText('Loading heron…')).toBeHidden();
});
