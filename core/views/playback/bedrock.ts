import { Skeleton } from '../../animation/skeleton';
import type { Affine } from '../../base/math/affine';
import type { Axis } from '../../base/math/vector';
import { remembered } from '../../base/remember';
import type { Channel } from '../../model/animation';
import { animationShortName, bedrockBoneNames } from '../../pack/bedrock/names';
import type { Trace } from '../../server/trace';
import { readEntity } from '../bedrock-client/bundle';
import { ClientEntity } from '../bedrock-client/entity';
import type { Preview } from '../preview';
import { driveEntity } from './bedrock-flags';
import type { Playback, PlayRequest } from './playback';
import { standPose } from './stance';

/** The model's entity as the bundle defines it, if it has one. */
export const definitionOf = remembered(({ files, served }: Preview) => readEntity(files, served.id));

const clientOf = remembered((preview: Preview) => {
  const definition = definitionOf(preview);
  return remembered((trace: Trace) => definition && driveEntity(new ClientEntity(definition), preview, trace));
});

/** Whether the pack's controllers are cross-fading into an animation, in one tick of a scenario. */
export const fadesInOnBedrock = (preview: Preview, trace: Trace, animation: string, tick: number): boolean =>
  clientOf(preview)(trace)?.isFadingIn(animationShortName(animation), tick) ?? false;

/** Plays the bundle as a client does, with the properties that the server sets. */
export class BedrockPlayback implements Playback {
  readonly view = 'bedrock';
  readonly pose: readonly Affine[];
  readonly nameTags = [];
  readonly seats = [];
  readonly chains = [];
  visible = false;
  private readonly entity?: ClientEntity;
  /** Carries the bones that the geometry leaves out along with their parents. */
  private readonly served: Skeleton;
  /** For each served bone, its index in the geometry. */
  private readonly drawnAs: (number | undefined)[];

  constructor(
    preview: Preview,
    private readonly trace: Trace,
    private readonly playRequest: PlayRequest,
  ) {
    const definition = definitionOf(preview);
    const indices = new Map<string | undefined, number>(definition?.bones.map(({ name }, index) => [name, index]));
    this.drawnAs = bedrockBoneNames(preview.served).map((name) => indices.get(name));
    this.served = new Skeleton(preview.served.bones);
    this.pose = this.served.pose;
    this.entity = definition && driveEntity(new ClientEntity(definition), preview, trace);
  }

  seek(tick: number): void {
    const { entity, playRequest, trace } = this;
    if (!entity) return;
    const shown = trace.at(Math.floor(tick));
    const repeats = playRequest.kind === 'animation' && playRequest.looping && trace.length > 0;
    entity.seek(repeats ? tick % trace.length : tick, playRequest.kind === 'scenario', shown);
    this.visible = !shown.removed;
    for (let bone = 0; bone < this.pose.length; bone++) {
      const drawn = this.drawnAs[bone];
      if (drawn === undefined) this.served.place(bone);
      else standPose(this.pose[bone]!, entity.pose[drawn]!, shown);
    }
  }

  channelValue(bone: number, channel: Channel, axis: Axis): number {
    const drawn = this.drawnAs[bone];
    return (drawn === undefined ? this.served.values[bone] : this.entity!.values[drawn])![channel][axis];
  }
}
