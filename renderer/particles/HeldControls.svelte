<!-- @component Puts an item in a player's hand, for as long as a scenario of the kind `held` plays. -->
<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import PersonStanding from '@lucide/svelte/icons/person-standing';
  import { isOfDisplaySource } from '#core/problems/problem';
  import { PLAIN_GRIP } from '#core/views/particles/hand';
  import { openCommandMenu } from '../commands/command-menu';
  import { type Command, offerCommands } from '../commands/registry.svelte';
  import { player } from '../player/player.svelte';
  import { stage } from '../player/stage.svelte';
  import { preview } from '../project/preview.svelte';
  import { project } from '../project/project.svelte';
  import Chip from '../ui/Chip.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { heldMode } from './held-mode';

  let grip = $state.raw(PLAIN_GRIP);
  const isHeld = $derived(player.scenario?.kind === 'held');
  const model = $derived(project.model(preview.file ?? ''));
  const canHold = $derived(
    isHeld ||
      !!preview.current?.effects.itemId ||
      !!model?.summary?.hasDisplayModel ||
      !!model?.problems.some(isOfDisplaySource),
  );

  const toggle = (): void => player.toggleHand();

  const inMenu = (command: Omit<Command, 'menu'>): Command => ({ ...command, menu: 'Stage', group: 'held' });
  const ways = [
    {
      id: 'held.left',
      label: 'Left hand',
      checked: () => grip.hand === 'left',
      run: () => (grip = { ...grip, hand: grip.hand === 'left' ? 'right' : 'left' }),
    },
    {
      id: 'held.sneak',
      label: 'Sneaking',
      checked: () => grip.sneaking,
      run: () => (grip = { ...grip, sneaking: !grip.sneaking }),
    },
    {
      id: 'held.first',
      label: 'First person',
      checked: () => grip.firstPerson,
      run: () => (grip = { ...grip, firstPerson: !grip.firstPerson }),
    },
  ].map((way) => inMenu({ ...way, enabled: () => isHeld }));

  offerCommands([
    inMenu({
      id: 'held.toggle',
      label: 'Hold the item in a hand',
      icon: Hand,
      checked: () => isHeld,
      enabled: () => canHold,
      run: toggle,
    }),
    ...ways,
  ]);

  $effect(() => {
    stage.mode = isHeld ? heldMode(grip) : undefined;
    return () => (stage.mode = undefined);
  });
</script>

{#if canHold}
  <Chip icon={Hand} pressed={isHeld} aria-label="In hand" data-tooltip="Hold the item in a hand" onchange={toggle}>
    <span class="roomy">In hand</span>
  </Chip>
{/if}
{#if isHeld}
  <IconButton icon={PersonStanding} label="Hand, stance and camera" onclick={(event) => openCommandMenu(event, ways)} />
{/if}
