<!-- @component A colour in any of three forms: the colour struct, a list of channels, or `#rrggbb` with any alpha first. -->
<script lang="ts">
  import { channelsOf, hexOf } from '#core/data/forms/colour';
  import { membersOf, setting, type Field } from '#core/data/forms/field';
  import { numberIn } from '#core/data/sjson/words';
  import { getForm, spokenName, writer, type Remark } from '../form';
  import AxesControl from './AxesControl.svelte';
  import { writtenText } from './typed';
  import TypedText from './TypedText.svelte';
  import ValueSlider from './ValueSlider.svelte';

  const { field }: { field: Field } = $props();
  const form = getForm();
  const write = writer();
  const isText = $derived(field.type.kind === 'string');
  const members = $derived(membersOf(field));
  const list = $derived(members.find(({ path }) => path.at(-1) === 'rgb'));
  const parts = $derived((list ? membersOf(list) : members).slice(0, 3));
  const channels = $derived(
    isText ? (channelsOf(writtenText(field)) ?? [1, 1, 1]) : parts.map((part) => numberIn(writtenText(part))),
  );
  const hex = $derived(channels.every((channel) => channel !== undefined) ? hexOf(channels.slice(-3)) : undefined);

  const opacity = $derived({
    ...field,
    label: `${field.label} opacity`,
    hints: { ...field.hints, min: 0, max: 1, step: 0.01 },
  });

  function pick(picked: string, how?: 'draft'): void {
    const rgb = channelsOf(picked)!;
    if (isText) write(field, hexOf([...(channels as number[]).slice(0, -3), ...rgb]), how);
    else
      form.apply(
        [...parts[0]!.implied, ...parts.flatMap((part, index) => setting({ ...part, implied: [] }, rgb[index]!))],
        how,
      );
  }

  function check(text: string): Remark | undefined {
    const fits = channelsOf(text.trim()) && (isText || text.trim().length === 7);
    return fits ? undefined : { severity: 'error', message: `Write it as #rrggbb${isText ? ' or #aarrggbb' : ''}.` };
  }
</script>

<div class="colour">
  {#if hex}
    <div class="line">
      <input
        type="color"
        aria-label="{spokenName(field)} picker"
        value={hex}
        disabled={field.hints.isReadOnly}
        oninput={(event) => pick(event.currentTarget.value, 'draft')}
        onblur={() => queueMicrotask(form.dropDrafts)}
        onchange={(event) => pick(event.currentTarget.value)}
      />
      <TypedText
        value={isText ? writtenText(field) : hex}
        label={spokenName(field)}
        disabled={field.hints.isReadOnly}
        {check}
        oncommit={(text) => (isText ? write(field, text.trim()) : pick(text.trim()))}
      />
    </div>
  {/if}
  {#if isText && channels.length === 4}
    <div class="line">
      <span class="hint" aria-hidden="true">A</span>
      <ValueSlider
        field={opacity}
        value={channels[0]!}
        onslide={(alpha, how) => write(field, hexOf([alpha, ...(channels as number[]).slice(1)]), how)}
      />
    </div>
  {:else if !isText}<AxesControl members={members.filter((member) => member !== list)} />{/if}
</div>

<style>
  .colour {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 3px;
    min-width: 0;
  }
  .line {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  input {
    flex: none;
    width: 32px;
    height: var(--control);
    border-radius: var(--radius);
    outline-offset: 1px;
    cursor: pointer;
  }
  input::-webkit-color-swatch-wrapper {
    padding: 0;
  }
  input::-webkit-color-swatch {
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
  }
</style>
