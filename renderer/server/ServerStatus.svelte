<!-- @component What is happening to the server, for when its panel is out of sight. -->
<script lang="ts">
  import { layout } from '../project/layout.svelte';
  import Button from '../ui/Button.svelte';
  import { server } from './server.svelte';

  const news = $derived.by(() => {
    const { task, onChange, failure, question, held } = server.state;
    if (task === 'installing') return 'Installing…';
    if (failure || question) return server.isWatched ? undefined : 'The server needs a look';
    return onChange && (held ? 'Installing is on hold' : 'Installing on change');
  });
</script>

{#if news}<Button variant="quiet" onclick={() => layout.showDockTab('server')}>{news}</Button>{/if}
