import { array, boolean, minLength, nullable, picklist, pipe } from 'valibot';
import type { Box } from '#core/model/geometry';
import { type View, VIEWS } from '#core/views/playback/playback';
import { Preference, type Shelf } from '../ui/preference.svelte';
import type { Viewpoint } from '../viewport/camera-rig';
import type { LayerFactory, PaneContext } from './pane-context';

export const GUIDE_NAMES = {
  drift: 'Bones tinted by drift',
  pivots: 'Pivots',
  locators: 'Locators',
  chains: 'IK chains',
  markers: 'Name tags and seats',
  hitbox: 'Hitbox',
  figure: 'Player for scale',
} as const;
type Guide = keyof typeof GUIDE_NAMES;
export const GUIDES = Object.keys(GUIDE_NAMES) as Guide[];

/** Something that the panes show in place of the model, such as its item in a hand. */
export interface StageMode {
  /** The camera frames `bounds` when this changes. */
  name: string;
  layers: readonly LayerFactory[];
  bounds: Box;
  fixedViewpoint?: Viewpoint;
  /** What a pane's caption must add, so that its picture does not mislead. `remedy` is the id of a command. */
  caveatOf(pane: PaneContext): { text: string; explanation: string; remedy?: string } | undefined;
}

/** How the user has set the panes up. */
export class Stage {
  night = $state(false);
  mode = $state.raw<StageMode>();
  /** The view that is drawn over the others. */
  readonly ghost: Preference<View | null>;
  readonly orthographic: Preference<boolean>;
  /** With baking on, whether the unbaked model has panes too. */
  readonly showsBefore: Preference<boolean>;

  readonly #views: Preference<View[]>;
  readonly #guides: Preference<Guide[]>;

  readonly views = $derived.by(() => VIEWS.filter((view) => this.#views.value.includes(view)));

  constructor(shelf?: Shelf) {
    this.ghost = new Preference('stage.ghost', nullable(picklist(VIEWS)), null, shelf);
    this.orthographic = new Preference('stage.orthographic', boolean(), false, shelf);
    this.showsBefore = new Preference('stage.before', boolean(), true, shelf);
    this.#views = new Preference('stage.views', pipe(array(picklist(VIEWS)), minLength(1)), ['java', 'bedrock'], shelf);
    this.#guides = new Preference('stage.guides', array(picklist(GUIDES)), [], shelf);
  }

  /** The last pane cannot be closed. */
  toggleView(view: View): void {
    const views = toggled(this.views, view);
    if (views.length > 0) this.#views.value = views;
  }

  shows(guide: Guide): boolean {
    return this.#guides.value.includes(guide);
  }

  toggleGuide(guide: Guide): void {
    this.#guides.value = toggled(this.#guides.value, guide);
  }
}

function toggled<T>(list: readonly T[], item: T): T[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}

export const stage = new Stage();
