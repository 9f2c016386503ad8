<!-- @component Asks which ticks a clip should hold. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { round } from '#core/base/math/scalar';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { faultOf, longestRange, type TickRange, secondsOf, type PlayedSpan } from './frame-times';

  const { span, onsave, onclose }: { span: PlayedSpan; onsave: (range: TickRange) => void; onclose: () => void } =
    $props();
  const form = $props.id();

  const typed = $state({ from: '0', to: String(untrack(() => longestRange(span).to)) });
  const tickOf = (text: string): number => (text.trim() === '' ? NaN : Number(text));
  const range = $derived({ from: tickOf(typed.from), to: tickOf(typed.to) });
  const fault = $derived(faultOf(span, range));

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onsave(range);
  }
</script>

<Dialog title="Save a clip" width={360} {onclose}>
  <form id={form} onsubmit={submit}>
    <div class="ticks">
      From tick
      <TextField label="From tick" inputmode="numeric" bind:value={typed.from} invalid={fault !== undefined} />
      to
      <TextField label="To tick" inputmode="numeric" bind:value={typed.to} invalid={fault !== undefined} />
      of {span.length}
    </div>
    <p class={['hint', { fault }]} role="status">
      {fault ?? `That is ${round(secondsOf(span, range), 2)} s at ${span.speed}× speed.`}
    </p>
  </form>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" {form} disabled={fault !== undefined}>Save</Button>
  {/snippet}
</Dialog>

<style>
  .ticks {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin-bottom: var(--space-2);
    white-space: nowrap;
  }

  .fault {
    color: var(--error);
  }
</style>
