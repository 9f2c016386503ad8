<!-- @component What can happen to the entity under the model. -->
<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up-from-line';
  import ChevronsDown from '@lucide/svelte/icons/chevrons-down';
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Footprints from '@lucide/svelte/icons/footprints';
  import Navigation from '@lucide/svelte/icons/navigation';
  import Skull from '@lucide/svelte/icons/skull';
  import Sword from '@lucide/svelte/icons/sword';
  import Waves from '@lucide/svelte/icons/waves';
  import type { EntityRules } from '#core/server/states';
  import { player } from '../player/player.svelte';
  import Button from '../ui/Button.svelte';
  import Chip from '../ui/Chip.svelte';
  import { openMenu } from '../ui/menu.svelte';
  import Slider from '../ui/Slider.svelte';
  import { emptyScenario, hiddenBones, latest, withJump, withLook, withSwimming, withWalking } from './recording';
  import { scenarioRecorder } from './scenario-recorder.svelte';

  const { rules }: { rules: EntityRules } = $props();
  const scenario = $derived(player.scenario ?? emptyScenario(scenarioRecorder.carrier));
  const move = $derived(latest(scenario, 'move', scenarioRecorder.nextTick));
  const walking = $derived(move !== undefined && (move.velocity.x !== 0 || move.velocity.z !== 0));
  const sneaking = $derived(latest(scenario, 'sneak', scenarioRecorder.nextTick)?.on ?? false);
  const inWater = $derived(latest(scenario, 'swim', scenarioRecorder.nextTick)?.on ?? false);
  const steered = $derived(latest(scenario, 'steer', scenarioRecorder.nextTick)?.on ?? false);
  const watched = $derived(latest(scenario, 'viewers', scenarioRecorder.nextTick)?.count !== 0);
  const look = $derived(latest(scenario, 'look', scenarioRecorder.nextTick));
  const gaze = $derived({ yaw: look?.yaw ?? 0, pitch: look?.pitch ?? 0 });

  const GAZES = [
    { angle: 'yaw', caption: 'Look', label: 'Look round', limit: 180 },
    { angle: 'pitch', caption: 'Down', label: 'Look down', limit: 90 },
  ] as const;

  /** The root is the server's own, and cannot be hidden. */
  const bones = $derived([...new Set(player.preview?.source.bones.slice(1).map(({ name }) => name))]);

  function offerBones(event: MouseEvent): void {
    const hidden = hiddenBones(scenario, scenarioRecorder.nextTick);
    openMenu(
      event,
      bones.map((bone) => {
        const checked = hidden.has(bone.toLowerCase());
        return { label: bone, checked, run: () => scenarioRecorder.act({ type: 'hide', bone, on: !checked }) };
      }),
    );
  }
</script>

<div class="controls">
  <Chip
    icon={Footprints}
    pressed={walking}
    onchange={(walks) => scenarioRecorder.change((s, tick) => withWalking(s, tick, walks))}
  >
    Walk
  </Chip>
  <Chip icon={ChevronsDown} pressed={sneaking} onchange={(on) => scenarioRecorder.act({ type: 'sneak', on })}>
    Sneak
  </Chip>
  <Chip
    icon={Eye}
    pressed={watched}
    data-tooltip="Whether any Java player can see it. Without one, Java’s particles pause."
    onchange={(seen) => scenarioRecorder.act({ type: 'viewers', count: Number(seen) })}
  >
    Seen
  </Chip>
  {#if rules.readsWaterAndRider}
    <Chip
      icon={Waves}
      pressed={inWater}
      data-tooltip="In water and off the ground. With Walk it swims along, and without it floats."
      onchange={(on) => scenarioRecorder.change((s, tick) => withSwimming(s, tick, on))}
    >
      Swim
    </Chip>
    <Chip
      icon={Navigation}
      pressed={steered}
      data-tooltip="A player rides it and holds the reins"
      onchange={(on) => scenarioRecorder.act({ type: 'steer', on })}
    >
      Steer
    </Chip>
  {/if}
  {#if rules.hidesBones}
    <Button
      icon={EyeOff}
      aria-haspopup="menu"
      data-tooltip="Hides a bone and all under it, as a plugin can"
      disabled={bones.length === 0}
      onclick={offerBones}
    >
      Hide…
    </Button>
  {/if}
  <Button icon={ArrowUp} disabled={move?.onGround === false} onclick={() => scenarioRecorder.change(withJump)}>
    Jump
  </Button>
  <Button icon={Sword} onclick={() => scenarioRecorder.act({ type: 'attack' })}>Attack</Button>
  <Button icon={Skull} onclick={() => scenarioRecorder.act({ type: 'kill' })}>Die</Button>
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
      oninput={(degrees) =>
        scenarioRecorder.change((s, tick) => withLook(s, tick, { ...gaze, [angle]: degrees }), true)}
      onchange={() => scenarioRecorder.settle()}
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
