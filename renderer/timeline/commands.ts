import Pause from '@lucide/svelte/icons/pause';
import Repeat from '@lucide/svelte/icons/repeat';
import { clamp } from '#core/base/math/scalar';
import type { Command } from '../commands/registry.svelte';
import { player } from '../player/player.svelte';
import { selection } from '../project/selection.svelte';
import { keyTicks } from './keys';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 1.5, 2];

const { clock } = player;

export function timelineCommands(): Command[] {
  const enabled = (): boolean => clock.length > 0;
  const hasAnimations = (): boolean => player.animations.length > 0;
  const commands: Omit<Command, 'menu'>[] = [
    {
      id: 'play',
      label: 'Play or pause',
      icon: Pause,
      shortcut: 'Space',
      run: () => clock.toggle(),
    },
    { id: 'back', label: 'Previous tick', shortcut: 'Left', run: () => clock.step(-1) },
    { id: 'forward', label: 'Next tick', shortcut: 'Right', run: () => clock.step(1) },
    { id: 'previousKey', label: 'Previous key', shortcut: 'Shift+Left', run: () => goToKey(-1) },
    { id: 'nextKey', label: 'Next key', shortcut: 'Shift+Right', run: () => goToKey(1) },
    { id: 'start', label: 'Go to the start', shortcut: 'Home', run: () => clock.seek(0) },
    { id: 'end', label: 'Go to the end', shortcut: 'End', run: () => clock.stopAt(clock.lastTick) },
    { id: 'slower', label: 'Slower', shortcut: ',', group: 'speed', run: () => changeSpeed(-1) },
    { id: 'faster', label: 'Faster', shortcut: '.', group: 'speed', run: () => changeSpeed(1) },
    {
      id: 'loop',
      label: 'Repeat',
      icon: Repeat,
      shortcut: 'L',
      group: 'speed',
      enabled: () => player.animation !== undefined,
      checked: () => player.looping.value && player.animation !== undefined,
      run: () => (player.looping.value = !player.looping.value),
    },
    {
      id: 'previousAnimation',
      label: 'Previous animation',
      shortcut: '[',
      group: 'animation',
      enabled: hasAnimations,
      run: () => changeAnimation(-1),
    },
    {
      id: 'nextAnimation',
      label: 'Next animation',
      shortcut: ']',
      group: 'animation',
      enabled: hasAnimations,
      run: () => changeAnimation(1),
    },
  ];
  return commands.map((command) => ({ enabled, ...command, id: `timeline.${command.id}`, menu: 'Playback' }));
}

/** A scenario's events, or else the selected bone's keys, or with none selected every bone's. In order. */
function stops(): number[] {
  const { scenario, animation } = player;
  if (scenario) return scenario.events.map(({ tick }) => tick).sort((a, b) => a - b);
  return animation ? keyTicks(animation, selection.part?.bone).map(Math.round) : [];
}

function goToKey(direction: -1 | 1): void {
  const ticks = stops();
  const tick = direction > 0 ? ticks.find((key) => key > clock.tick) : ticks.findLast((key) => key < clock.tick);
  if (tick !== undefined) clock.stopAt(tick);
}

function changeSpeed(direction: -1 | 1): void {
  clock.speed = SPEEDS[clamp(SPEEDS.indexOf(clock.speed) + direction, 0, SPEEDS.length - 1)]!;
}

function changeAnimation(direction: -1 | 1): void {
  const { animations, animation } = player;
  if (animation) player.choose(animations.at((animations.indexOf(animation) + direction) % animations.length));
  else player.choose(direction > 0 ? animations[0] : animations.at(-1));
}
