<script lang="ts">
  import { clamp, round } from '#core/base/math/scalar';
  import { valueOf, type Field } from '#core/data/forms/field';
  import { numberIn } from '#core/data/sjson/words';
  import type { TypeOf } from '#core/data/types/type';
  import { spokenName, writer, type Remark } from '../form';
  import { misfitOf, stepOf, writtenText } from './typed';
  import TypedText from './TypedText.svelte';
  import ValueSlider from './ValueSlider.svelte';

  /** `unit` is what a 1 in the box is in the file. */
  const { field, slider = false, unit = 1 }: { field: Field; slider?: boolean; unit?: number } = $props();
  const write = writer();
  const type = $derived(field.type as TypeOf<'number'>);

  const shown = $derived.by(() => {
    const text = writtenText(field);
    const number = numberIn(text);
    const { decimal } = field.hints;
    if (number === undefined || (unit === 1 && decimal === undefined)) return text;
    return decimal === undefined ? String(round(number / unit, 3)) : (number / unit).toFixed(clamp(decimal, 0, 10));
  });

  function stored(text: string): number | undefined {
    const number = numberIn(text.trim());
    if (number === undefined) return undefined;
    const rounded = field.hints.decimal === undefined ? number : round(number, clamp(field.hints.decimal, 0, 10));
    return unit === 1 ? rounded : round(rounded * unit, 8);
  }

  const check = (text: string): Remark | undefined => misfitOf(type, String(stored(text) ?? text));

  function stepped(text: string, steps: number): string {
    const next = (numberIn(text.trim()) ?? 0) + steps * stepOf(field);
    return String(round(clamp(next, type.min / unit, type.max / unit), 10));
  }
</script>

{#if slider}
  <ValueSlider {field} value={Number(valueOf(field))} onslide={(value, how) => write(field, value, how)} />
{/if}
<div class={['numeric', { slider }]}>
  <TypedText
    value={shown}
    label={spokenName(field)}
    disabled={field.hints.isReadOnly}
    {check}
    {stepped}
    ondraft={(text) => write(field, stored(text)!, 'draft')}
    oncommit={(text) => write(field, stored(text)!)}
  />
</div>

<style>
  div {
    display: flex;
    flex: 1;
    min-width: 0;
    max-width: 120px;
  }
  .slider {
    flex: 0 0 58px;
  }
</style>
