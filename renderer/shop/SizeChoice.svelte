<!-- @component A picture's size, from a list or typed. A side that is no number is 0. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Select from '../ui/Select.svelte';
  import TextField from '../ui/TextField.svelte';
  import type { PictureSize } from '../viewport/capture/easel';

  interface Props extends PictureSize {
    longestSide: number;
    invalid: boolean;
    onchange: (size: PictureSize) => void;
  }

  const PRESETS = [
    { width: 256, height: 256 },
    { width: 512, height: 512 },
    { width: 1080, height: 1080 },
    { width: 2048, height: 2048 },
    { width: 800, height: 450 },
    { width: 1280, height: 720 },
    { width: 1920, height: 1080 },
    { width: 3840, height: 2160 },
    { width: 1080, height: 1920 },
  ];

  const { width, height, longestSide, invalid, onchange }: Props = $props();
  let typed = $state(untrack(() => ({ width: String(width), height: String(height) })));
  const presets = $derived(PRESETS.filter((size) => Math.max(size.width, size.height) <= longestSide));
  const options = $derived([
    ...presets.map((size, value) => ({ value, label: `${size.width} × ${size.height}` })),
    { value: -1, label: 'Custom' },
  ]);
  let fields: HTMLElement;

  function choose(index: number): void {
    const size = presets[index];
    if (!size) return fields.querySelector('input')!.select();
    typed = { width: String(size.width), height: String(size.height) };
    onchange(size);
  }

  function type(side: keyof PictureSize, text: string): void {
    typed[side] = text;
    onchange({ width, height, [side]: Number.isFinite(Number(text)) ? Number(text) : 0 });
  }
</script>

<div bind:this={fields}>
  <Select
    label="Size"
    value={presets.findIndex((size) => size.width === width && size.height === height)}
    {options}
    onchange={choose}
  />
  <TextField
    label="Width"
    inputmode="numeric"
    {invalid}
    bind:value={() => typed.width, (text) => type('width', text)}
  />
  ×
  <TextField
    label="Height"
    inputmode="numeric"
    {invalid}
    bind:value={() => typed.height, (text) => type('height', text)}
  />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 52px auto 52px;
    align-items: center;
    gap: var(--space-1);
  }
</style>
