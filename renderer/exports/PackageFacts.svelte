<!-- @component What a package will hold, with a way to each setting that decides it. -->
<script lang="ts">
  import PencilLine from '@lucide/svelte/icons/pencil-line';
  import type { PackageOutline } from '#core/contract/exports';
  import { listed } from '#core/problems/wording';
  import IconButton from '../ui/IconButton.svelte';
  import { editSetting } from './queue.svelte';

  interface Fact {
    setting: PackageOutline['setByProfile'][number];
    label: string;
    value: string;
    remark?: string;
    warns?: boolean;
  }

  const { outline, profile }: { outline: PackageOutline; profile: string | undefined } = $props();

  const facts = $derived.by((): Fact[] => {
    const { models, modelsInProject, extras, version, packId, hasPackId } = outline;
    const missing = extras.filter(({ isMissing }) => isMissing).map(({ path }) => path);
    const present = extras.filter(({ isMissing }) => !isMissing).map(({ path }) => path);
    return [
      {
        setting: 'include',
        label: 'Models',
        value: `${models.length} of ${modelsInProject}`,
        remark: models.length > 0 ? listed(models, 8) : 'nothing to ship',
        warns: models.length === 0,
      },
      missing.length > 0
        ? {
            setting: 'extras',
            label: 'Extras',
            value: listed(present),
            remark: `${listed(missing)} not found`,
            warns: true,
          }
        : {
            setting: 'extras',
            label: 'Extras',
            value: listed(present),
            remark: extras[0] ? '' : 'None. A licence would go here',
          },
      { setting: 'version', label: 'Version', value: version, remark: version ? '' : 'None' },
      {
        setting: 'packId',
        label: 'Pack id',
        value: packId,
        remark: hasPackId ? '' : 'the folder’s name, until you set one',
        warns: true,
      },
    ];
  });

  function edit({ setting }: Fact): void {
    if (profile !== undefined && outline.setByProfile.includes(setting)) editSetting('profiles', profile, setting);
    else editSetting(setting);
  }
</script>

<dl class="choices">
  {#each facts as fact (fact.setting)}
    <dt class="label">{fact.label}</dt>
    <dd class="line">
      <span class="spacer truncate selectable" title={[fact.value, fact.remark].filter(Boolean).join(': ')}>
        {#if fact.value}<span class="value">{fact.value}</span>{/if}
        <span class={['hint', { warns: fact.warns }]}>{fact.remark}</span>
      </span>
      <IconButton icon={PencilLine} label="Change the {fact.label.toLowerCase()}" onclick={() => edit(fact)} />
    </dd>
  {/each}
</dl>

<style>
  dl.choices {
    row-gap: 0;
    margin-top: var(--space-2);
  }
  .value {
    margin-right: var(--space-1);
  }
  .warns {
    color: var(--warning);
  }
</style>
