<!-- @component Puts a layer in the enclosing pane. It is made again whenever any state that `layer` read changes. -->
<script lang="ts">
  import { getPaneScene, getViewport } from './context';
  import type { Layer } from './layer';

  const { layer }: { layer: (redraw: () => void) => Layer | undefined } = $props();
  const viewport = getViewport();
  const pane = getPaneScene();

  $effect(() => {
    const { surface } = viewport;
    const made = surface && layer(surface.invalidate);
    return made && surface.add(pane, made);
  });
</script>
