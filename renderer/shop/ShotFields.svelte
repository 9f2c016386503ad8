<!-- @component The choices that decide how a picture looks, as rows of its parent's grid. -->
<script lang="ts">
  import { VIEW_NAMES, VIEWS } from '#core/views/playback/playback';
  import Select from '../ui/Select.svelte';
  import { formatOf, MOTION_NAMES, PICTURE_FORMATS, type ShopChoices, sizeFault } from './choices';
  import SizeChoice from './SizeChoice.svelte';

  interface Props {
    choices: ShopChoices;
    onchange: (change: Partial<ShopChoices>) => void;
    animations: readonly string[];
    /** Null for the rest pose. */
    animation: string | null;
    onanimation: (name: string | null) => void;
  }

  const { choices, onchange, animations, animation, onanimation }: Props = $props();
  const format = $derived(formatOf(choices));
  const clear = $derived(choices.clear && format !== 'mp4');
  const motions = Object.keys(MOTION_NAMES) as ShopChoices['motion'][];
  const formats = $derived(format === 'png' ? (['png'] as const) : (['gif', 'mp4'] as const));
</script>

View
<Select
  label="View"
  value={choices.view}
  options={VIEWS.map((value) => ({ value, label: VIEW_NAMES[value] }))}
  onchange={(view) => onchange({ view })}
/>

Picture
<div>
  <Select
    label="Picture"
    value={choices.motion}
    options={motions.map((value) => ({ value, label: MOTION_NAMES[value] }))}
    onchange={(motion) => onchange({ motion })}
  />
  <Select
    label="Format"
    value={format}
    disabled={format === 'png'}
    options={formats.map((value) => ({ value, label: PICTURE_FORMATS[value].name }))}
    onchange={(film) => film !== 'png' && onchange({ film })}
  />
</div>

Playing
<Select
  label="Playing"
  value={animation}
  options={[{ value: null, label: 'Rest pose' }, ...animations.map((value) => ({ value, label: value }))]}
  onchange={onanimation}
/>

Size
<SizeChoice
  width={choices.width}
  height={choices.height}
  longestSide={PICTURE_FORMATS[format].longestSide}
  invalid={sizeFault(choices) !== undefined}
  {onchange}
/>

Ground
<div>
  <Select
    label="Ground"
    value={clear}
    disabled={format === 'mp4'}
    options={[
      { value: true, label: 'Clear' },
      { value: false, label: 'A colour' },
    ]}
    onchange={(clear) => onchange({ clear })}
  />
  <input
    type="color"
    aria-label="Colour"
    value={choices.colour}
    disabled={clear}
    oninput={(event) => onchange({ colour: event.currentTarget.value })}
  />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 76px;
    gap: var(--space-1);
  }
  input {
    width: 100%;
    height: var(--control);
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
  }
  input::-webkit-color-swatch-wrapper {
    padding: 0;
  }
  input::-webkit-color-swatch {
    border: 0;
  }
</style>
