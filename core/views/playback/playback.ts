import type { Affine } from '../../base/math/affine';
import type { Axis, Vec3 } from '../../base/math/vector';
import type { Channel } from '../../model/animation';
import type { Scenario } from '../../server/scenario';

export const VIEWS = ['blockbench', 'java', 'bedrock'] as const;
export type View = (typeof VIEWS)[number];

export const VIEW_NAMES: Readonly<Record<View, string>> = {
  blockbench: 'Blockbench',
  java: 'Java',
  bedrock: 'Bedrock',
};

/** What to play. Keep the same object for as long as it plays: work is cached by it. */
export type PlayRequest =
  | { kind: 'rest' }
  /**
   * `index` is the animation's place in the source. `looping` repeats it in every view, whatever its loop mode.
   * Baking may lengthen it, so `ticks` gives one length to previews that play side by side.
   * `base` names a state, such as `idle` or `walk`, that loops under it. It is left out if the model lacks it,
   * or the release has no layers.
   */
  | { kind: 'animation'; index: number; looping: boolean; ticks?: number; base?: string }
  | { kind: 'scenario'; scenario: Scenario };

/**
 * One view of one model, playing one play request. It needs no GPU.
 * Matrices and points are in model space, in pixels and Blockbench's axes. `seek` rewrites them in place.
 */
export interface Playback {
  readonly view: View;
  /**
   * Where each bone is drawn: from its own space, origin at its pivot, to model space.
   * Indexed like the bones of the preview's `source` in the Blockbench view, and of its `served` in the other two.
   */
  readonly pose: readonly Affine[];
  /** False once the model is removed, and on Bedrock for a model that has no entity. */
  readonly visible: boolean;
  /** Java only. */
  readonly nameTags: readonly Marker[];
  /** Java only. */
  readonly seats: readonly Marker[];
  /** The IK chains that this view knows. Bedrock has none. */
  readonly chains: readonly PosedChain[];
  /** Goes to any tick, forwards or back. A fraction shows what the client does between ticks. Allocates nothing. */
  seek(tick: number): void;
  /**
   * Java only: like `pose`, but as the server holds the bones, before it turns them into an entity's angles and scale.
   * These carry its locators.
   */
  serverPose?(): readonly Affine[];
  /** How far the last `seek` moved a bone from rest, IK included: degrees, pixels or a factor. */
  channelValue(bone: number, channel: Channel, axis: Axis): number;
}

export interface Marker {
  /** Indexed like `pose`. */
  readonly bone: number;
  readonly position: Vec3;
}

export interface PosedChain {
  /** The null object's name. */
  readonly name: string;
  /** The pivot of each bone from the base, and then the target. */
  readonly joints: readonly Vec3[];
  /** Where the chain is asked to reach. */
  readonly goal: Vec3;
}
