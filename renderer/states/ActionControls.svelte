<!-- @component What can happen to the entity under the model. -->
<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up-from-line';
  import ChevronsDown from '@lucide/svelte/icons/chevrons-down';
  import Eye from '@lucide/svelte/icons/eye';
  import Footprints from '@lucide/svelte/icons/footprints';
  import Skull from '@lucide/svelte/icons/skull';
  import Sword from '@lucide/svelte/icons/sword';
  import { player } from '../stage/player.svelte';
  import Button from '../ui/Button.svelte';
  import Chip from '../ui/Chip.svelte';
  import Slider from '../ui/Slider.svelte';
  import { director } from './director.svelte';
  import { emptyScenario, latest, withJump, withLook, withWalking } from './recording';

  const scenario = $derived(player.scenario ?? emptyScenario(director.carrier));
  const move = $derived(latest(scenario, 'move', director.nextTick));
  const walking = $derived(move !== undefined && (move.velocity.x !== 0 || move.velocity.z !== 0));
  const sneaking = $derived(latest(scenario, 'sneak', director.nextTick)?.on ?? false);
  const watched = $derived(latest(scenario, 'viewers', director.nextTick)?.count !== 0);
  const look = $derived(latest(scenario, 'look', director.nextTick));
  const gaze = $derived({ yaw: look?.yaw ?? 0, pitch: look?.pitch ?? 0 });

  const GAZES = [
    { angle: 'yaw', caption: 'Look', label: 'Look round', limit: 180 },
    { angle: 'pitch', caption: 'Down', label: 'Look down', limit: 90 },
  ] as const;
</script>

<div class="controls">
  <Chip
    icon={Footprints}
    pressed={walking}
    onchange={(walks) => director.change((s, tick) => withWalking(s, tick, walks))}
  >
    Walk
  </Chip>
  <Chip icon={ChevronsDown} pressed={sneaking} onchange={(on) => director.act({ type: 'sneak', on })}>Sneak</Chip>
  <Chip
    icon={Eye}
    pressed={watched}
    data-tooltip="Whether any Java player can see it. Without one, Java’s particles pause."
    onchange={(seen) => director.act({ type: 'viewers', count: Number(seen) })}
  >
    Seen
  </Chip>
  <Button icon={ArrowUp} disabled={move?.onGround === false} onclick={() => director.change(withJump)}>Jump</Button>
  <Button icon={Sword} onclick={() => director.act({ type: 'attack' })}>Attack</Button>
  <Button icon={Skull} onclick={() => director.act({ type: 'kill' })}>Die</Button>
</div>

<div class="gaze">
  {#each GAZES as { angle, caption, label, limit } (angle)}
    <span class="hint" aria-hidden="true">{caption}</span>
    <Slider
      {label}
      min={-limit}
      max={limit}
      step={5}
      value={gaze[angle]}
      oninput={(degrees) => director.change((s, tick) => withLook(s, tick, { ...gaze, [angle]: degrees }), true)}
      onchange={() => director.settle()}
    />
    <span class="hint numeric">{gaze[angle]}°</span>
  {/each}
</div>

<style>
  .controls {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-1);
  }

  /* Among buttons, a toggle with no edge would look disabled. */
  .controls > :global(button[aria-pressed]) {
    justify-content: center;
    border-color: var(--line-strong);
  }

  .gaze {
    display: grid;
    grid-template-columns: repeat(2, auto minmax(0, 1fr) 36px);
    align-items: center;
    gap: var(--space-1);
    margin-top: var(--space-1);
  }
</style>
