// The parts of the window that tests point at.
import type { Page } from '@playwright/test';
import { animationOf, keyOf, modelOf } from '../../support/models';

export const fileTree = (page: Page) => page.getByRole('tree', { name: 'Project files' });
export const treeRow = (page: Page, path: string) => page.locator(`[role=treeitem][data-path="${path}"]`);
/** Without the headings of groups. A long list starts with its groups closed. */
export const problemRows = (page: Page) => page.getByRole('listbox', { name: 'Problems' }).locator('[data-code]');
export const problemGroups = (page: Page) => page.getByRole('listbox', { name: 'Problems' }).locator('[data-group]');
export const problemDetails = (page: Page) => page.getByRole('article', { name: 'Problem details' });
export const statusBar = (page: Page) => page.getByRole('contentinfo');

/** Waits until the project has this many models, all checked. */
export const watching = (page: Page, models: number) =>
  statusBar(page)
    .getByText(new RegExp(`^Watching ${models} models?$`))
    .waitFor();

/** Its only problem is one `keyframe-not-a-number`, at 0.5 s of `idle`. */
export const modelWithMolang = () =>
  modelOf({
    animations: [
      animationOf('idle', {
        tracks: {
          body: [keyOf('position', 0, [0, 0, 0]), keyOf('position', 0.5, ['math.sin(q.anim_time * 90)', 0, 0])],
        },
      }),
    ],
  });
