<script lang="ts">
  import { controlOf } from '#core/data/forms/controls';
  import { membersOf, valueOf, type Field } from '#core/data/forms/field';
  import Switch from '../../ui/Switch.svelte';
  import { spokenName, writer } from '../form';
  import AnimationControl from './AnimationControl.svelte';
  import AxesControl from './AxesControl.svelte';
  import ChoiceControl from './ChoiceControl.svelte';
  import ColourControl from './ColourControl.svelte';
  import JsonControl from './JsonControl.svelte';
  import MolangControl from './MolangControl.svelte';
  import NumberControl from './NumberControl.svelte';
  import PathControl from './PathControl.svelte';
  import ResourceControl from './ResourceControl.svelte';
  import TextControl from './TextControl.svelte';
  import VectorControl from './VectorControl.svelte';

  const { field }: { field: Field } = $props();
  const write = writer();
  const { control } = $derived(controlOf(field));
  const suffix = $derived(field.hints.suffix ?? (control === 'rotation' ? '°' : undefined));
</script>

{#if control === 'boolean'}
  <Switch
    aria-label={spokenName(field)}
    checked={valueOf(field) === true}
    disabled={field.hints.isReadOnly}
    onchange={(checked) => write(field, checked)}
  />
{:else if control === 'number' || control === 'slider'}
  <NumberControl {field} slider={control === 'slider'} />
{:else if control === 'choice' || control === 'problemCode'}
  <ChoiceControl {field} ofProblems={control === 'problemCode'} />
{:else if control === 'vector' || control === 'rotation'}
  <VectorControl {field} inDegrees={control === 'rotation'} />
{:else if control === 'animation'}
  <AnimationControl {field} />
{:else if control === 'axes'}
  <AxesControl members={membersOf(field)} />
{:else if control === 'colour'}
  <ColourControl {field} />
{:else if control === 'molang'}
  <MolangControl {field} />
{:else if control === 'path'}
  <PathControl {field} />
{:else if control === 'resource'}
  <ResourceControl {field} />
{:else if control === 'text'}
  <TextControl {field} />
{:else}
  <JsonControl {field} />
{/if}
{#if suffix}<span class="hint">{suffix}</span>{/if}
