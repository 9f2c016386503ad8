<!-- @component A slider whose drag is drafts, and one edit at its end. -->
<script lang="ts">
  import type { Field } from '#core/data/forms/field';
  import Slider from '../../ui/Slider.svelte';
  import { getForm, spokenName } from '../form';
  import { rangeOf, stepOf } from './typed';

  const OPEN_RANGE = 100;

  const { field, value, onslide }: { field: Field; value: number; onslide: (value: number, how?: 'draft') => void } =
    $props();

  const form = getForm();

  // The track widens to take in a typed value, and holds still during a drag.
  let held = $state.raw<{ min: number; max: number; start: number }>();
  const range = $derived.by(() => {
    const { min, max } = rangeOf(field);
    const from = Number.isFinite(min) ? min : Math.min(0, max - OPEN_RANGE);
    return held ?? { min: Math.min(from, value), max: Math.max(Number.isFinite(max) ? max : from + OPEN_RANGE, value) };
  });

  /** A drag that ends where it began raises no change. */
  function release({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    if (held?.start !== currentTarget.valueAsNumber) return;
    held = undefined;
    form.dropDrafts();
  }
</script>

<Slider
  label="{spokenName(field)} slider"
  {value}
  min={range.min}
  max={range.max}
  step={stepOf(field)}
  disabled={field.hints.isReadOnly}
  oninput={(next) => {
    held ??= { ...range, start: value };
    onslide(next, 'draft');
  }}
  onpointerup={release}
  onchange={(next) => {
    held = undefined;
    onslide(next);
  }}
/>
