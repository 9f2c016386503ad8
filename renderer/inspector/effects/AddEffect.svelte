<!-- @component Leads to an effect for a model: a new one, or one that its keys can reach. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { folderOf } from '#core/files/paths';
  import { effectName } from '#core/server/effects/search';
  import type { Preview } from '#core/views/preview';
  import { effectsFolderOf, newFilePrompt } from '../../project/new-file-prompt.svelte';
  import { project } from '../../project/project.svelte';
  import Button from '../../ui/Button.svelte';
  import { openMenu } from '../../ui/menu.svelte';
  import { keyNaming } from './effect-keys';

  interface Props {
    preview: Preview;
    variant?: 'primary' | 'quiet';
    onchoose: (file: string) => void;
  }

  const { preview, variant, onchoose }: Props = $props();

  async function create(): Promise<void> {
    const folder = effectsFolderOf(folderOf(preview.source.file));
    const file = await newFilePrompt.ask({ kind: 'effect', folder, isForModel: true });
    if (file !== undefined) onchoose(file);
  }

  function offer(event: MouseEvent): void {
    const all = project.facts?.effectFiles ?? [];
    const near = all.filter((file) => keyNaming(file, preview, all));
    if (near.length === 0) return void create();
    openMenu(event, [
      { label: 'New from a preset…', icon: Sparkles, run: create },
      'separator',
      ...near.map((file) => ({ label: effectName(file), run: () => onchoose(file) })),
    ]);
  }
</script>

<Button {variant} icon={Plus} disabled={!project.isReachable} onclick={offer}>Add an effect</Button>
