<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { RecentProject } from '#core/contract/desktop';
  import { desktop, onDesktopEvent } from '../connection/desktop';
  import Badge from '../ui/Badge.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { attempt } from '../ui/toasts.svelte';

  let projects = $state.raw<RecentProject[]>([]);

  void attempt(async () => (projects = (await desktop?.getRecentProjects()) ?? []));
  $effect(() => onDesktopEvent('recentProjectsChanged', (changed) => (projects = changed)));
</script>

{#if projects.length > 0}
  <section>
    <h2 class="hint">Recent</h2>
    <ul>
      {#each projects as { root, name, missing } (root)}
        <li>
          <button
            type="button"
            class="row"
            title={root}
            onclick={() => attempt(() => desktop?.openRecentProject(root))}
          >
            <span class="name truncate">{name}</span>
            <span class="hint truncate spacer">{root}</span>
            {#if missing}<Badge tone="warning">Missing</Badge>{/if}
          </button>
          <IconButton
            icon={X}
            label="Forget {name}"
            onclick={() => attempt(() => desktop?.forgetRecentProject(root))}
          />
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  h2 {
    margin: 0 var(--space-2) var(--space-1);
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  li:not(:hover, :focus-within) > :global(:last-child) {
    opacity: 0;
  }
  .row {
    min-width: 0;
    height: 32px;
  }
  .name {
    font-weight: 500;
  }
</style>
