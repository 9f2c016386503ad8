<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import { plural } from '#core/problems/wording';
  import { commands, offerCommands } from '../commands/registry.svelte';
  import { workspace } from '../connection/workspace';
  import { project } from '../project/project.svelte';
  import Switch from '../ui/Switch.svelte';

  const baking = $derived(project.facts?.settings.bake ?? false);
  const compacting = $derived(project.facts?.settings.compact ?? false);
  const concerned = $derived(project.problems.filter((found) => found.baking === (baking ? 'solved' : 'available')));
  const tooltip = $derived(
    `Export models rewritten so that the server plays what you made. Your files are not touched.\n` +
      `It ${baking ? 'solves' : 'could solve'} ${plural(concerned.length, 'problem')} here.`,
  );

  /** Compacting implies baking, so it goes off with it. */
  async function toggleBaking(): Promise<void> {
    const [bake, compacted] = [!baking, compacting];
    await workspace.changeSetting(['bake'], bake);
    if (compacted) await workspace.changeSetting(['compact'], false);
  }

  offerCommands([
    {
      id: 'project.bake',
      label: 'Bake',
      menu: 'Model',
      group: 'bake',
      icon: Flame,
      enabled: () => project.isReachable,
      checked: () => baking,
      run: toggleBaking,
    },
    {
      id: 'project.compact',
      label: 'Compact',
      menu: 'Model',
      group: 'bake',
      enabled: () => project.isReachable,
      checked: () => compacting,
      run: () => workspace.changeSetting(['compact'], !compacting),
    },
  ]);
</script>

<span>
  <Switch
    checked={baking}
    disabled={!project.isReachable}
    data-tooltip={tooltip}
    onchange={() => commands.run('project.bake')}
  >
    {compacting ? 'Compact' : 'Bake'}
  </Switch>
</span>

<style>
  span {
    display: flex;
    margin: 0 var(--space-3) 0 var(--space-1);
    font-weight: 500;
  }
</style>
