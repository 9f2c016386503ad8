import { frames } from './support/panes';
import { expect, test } from './support/studio';

/** The controls that reach out of their toolbar, or over their neighbour. */
const spilling = (page) =>
  page.locator('.toolbar').evaluateAll((bars) =>
    bars.flatMap((bar) => {
      const edge = bar.getBoundingClientRect();
      const controls = [...bar.querySelectorAll('button, select, input')].filter((one) => one.checkVisibility());
      return controls.flatMap((control, index) => {
        const { left, right, top, bottom } = control.getBoundingClientRect();
        const next = controls[index + 1]?.getBoundingClientRect();
        const overlaps = next && next.top < bottom && next.left > left && next.left < right - 1 && next.right > right;
        const fits = left >= edge.left && right <= edge.right && top >= edge.top && bottom <= edge.bottom;
        return fits && !overlaps ? [] : [control.getAttribute('aria-label') ?? control.textContent.trim()];
      });
    }),
  );

test('no toolbar overflows, down to the narrowest window', async ({ page, project, openStudio }) => {
  project.copySample();
  project.write({ 'project.diptych': 'bake = true mute = [{ code = "bone-flips" }]' });
  await openStudio();
  // Room for long file names.
  for (let step = 0; step < 5; step++) await page.getByRole('separator', { name: 'Resize Files' }).press('ArrowRight');

  async function expectFit(what) {
    for (const width of [960, 900]) {
      await page.setViewportSize({ width, height: 900 });
      await frames(page, 3);
      expect.soft(await spilling(page), `${what} at ${width} px`).toEqual([]);
    }
  }
  const show = async (file) => {
    await page.locator(`[data-path="${file}"]`).click();
    await expect(page.getByRole('slider', { name: 'Playhead' })).toBeVisible();
  };

  await show('mobs/double_attack.scenario');
  await expect(page.getByRole('button', { name: 'Before' })).toBeVisible();
  await expectFit('a scenario');
  await show('mobs/particles/dust.particle.json');
  await expectFit('an effect');
  await show('wands/star_wand.bbmodel');
  await expect(page.getByRole('button', { name: 'In hand' })).toBeVisible();
  await expectFit('an item');
  await page.getByRole('button', { name: 'In hand' }).click();
  await page.getByRole('tab', { name: 'Exports' }).click();
  await expectFit('an item in a hand');
  await page.keyboard.press('ControlOrMeta+Shift+O');
  await expect(page.getByRole('slider', { name: 'Playhead' })).toBeHidden();
  await expectFit('the overview');
});
