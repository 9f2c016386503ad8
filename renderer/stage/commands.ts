import Focus from '@lucide/svelte/icons/focus';
import type { Vec3 } from '#core/base/math/vector';
import { VIEW_NAMES, VIEWS } from '#core/views/playback/playback';
import type { Command } from '../commands/registry.svelte';
import { GUIDE_NAMES, GUIDES, stage } from '../player/stage.svelte';

interface Panes {
  frame: (direction?: Vec3) => void;
  isDrawn: () => boolean;
}

/** From the model to the camera. Straight down has no right or left, so the top view leans a hair. */
const SIDES: Record<string, Vec3> = { front: [0, 0, -1], side: [-1, 0, 0], back: [0, 0, 1], top: [0, 1, -0.001] };

/** The toolbar's menus list these by group. */
export function stageCommands({ frame, isDrawn }: Panes): Command[] {
  const grouped = (group: string, commands: Omit<Command, 'menu'>[]): Command[] =>
    commands.map((command) => ({ ...command, id: `stage.${command.id}`, menu: 'Stage', group }));

  return [
    ...grouped(
      'panes',
      VIEWS.map((view, index) => ({
        id: `pane.${view}`,
        label: `${VIEW_NAMES[view]} pane`,
        shortcut: String(index + 1),
        checked: () => stage.views.includes(view),
        run: () => stage.toggleView(view),
      })),
    ),
    ...grouped(
      'ghost',
      VIEWS.map((view) => ({
        id: `ghost.${view}`,
        label: `Ghost of ${VIEW_NAMES[view]}`,
        shortcut: view === 'blockbench' ? 'G' : undefined,
        checked: () => stage.ghost.value === view,
        run: () => (stage.ghost.value = stage.ghost.value === view ? null : view),
      })),
    ),
    ...grouped(
      'guides',
      GUIDES.map((guide) => ({
        id: `guide.${guide}`,
        label: GUIDE_NAMES[guide],
        checked: () => stage.shows(guide),
        run: () => {
          stage.toggleGuide(guide);
          if (guide === 'figure') frame();
        },
      })),
    ),
    ...grouped('guides', [
      {
        id: 'night',
        label: 'Night',
        shortcut: 'N',
        checked: () => stage.night,
        run: () => (stage.night = !stage.night),
      },
    ]),
    ...grouped('camera', [
      { id: 'frame', label: 'Frame the model', icon: Focus, shortcut: 'F', enabled: isDrawn, run: () => frame() },
      ...Object.entries(SIDES).map(([side, direction]) => ({
        id: `from.${side}`,
        label: `Look from the ${side}`,
        enabled: isDrawn,
        run: () => frame(direction),
      })),
      {
        id: 'orthographic',
        label: 'Orthographic camera',
        checked: () => stage.orthographic.value,
        run: () => (stage.orthographic.value = !stage.orthographic.value),
      },
    ]),
  ];
}
