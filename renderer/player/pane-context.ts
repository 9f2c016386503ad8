import type { Model } from '#core/model/model';
import type { Playback, PlayRequest, View } from '#core/views/playback/playback';
import type { Preview } from '#core/views/preview';
import type { Layer } from '../viewport/layer';

/** What one of the model's panes shows. Every field is reactive. */
export interface PaneContext {
  readonly view: View;
  readonly preview: Preview;
  /** The model whose bones the pose is numbered by. */
  readonly model: Model;
  readonly playRequest: PlayRequest;
  /** Already at the frame's time when a layer updates. */
  readonly playback: Playback;
}

/**
 * Runs in an effect, so its layer is freed and made again whenever any state that it read changes.
 * What it reads only in `update` leaves the layer as it is. `redraw` asks for another drawing.
 */
export type LayerFactory = (pane: PaneContext, redraw: () => void) => Layer | undefined;
