import {
  addValues,
  type BoneValues,
  copyValues,
  loadFrame,
  readFrame,
  resetValues,
  restValues,
  setTriple,
  type Triple,
} from '../../animation/values';
import { lerp } from '../../base/math/scalar';
import type { Vec3 } from '../../base/math/vector';
import { CHANNELS } from '../../model/animation';
import type { Model } from '../../model/model';
import type { EntityFrames } from '../sampling';
import type { StateRules } from '../states';
import type { Playing, ServerTick, Trace } from '../trace';

/** A tick's layers, worked into one pose. IK is still to be solved. */
export interface MixedPose {
  readonly values: readonly BoneValues[];
  /** A null object's position, if a layer keys it. Goals are not weighted, faded or added. It holds until the next call. */
  goalOf(nullObject: string): Vec3 | undefined;
}

const keyed = restValues();

/** Mixes as the server does: the base, then what it fades from, then the action. Allocates nothing. */
export class PoseMixer implements MixedPose {
  readonly values: readonly BoneValues[];
  /** The pose before the action. */
  private readonly base: readonly BoneValues[];
  /** What a fade starts from. */
  private readonly source: readonly BoneValues[];
  private readonly names: readonly string[];
  private readonly goal: Triple = [0, 0, 0];
  private tick = -1;

  constructor(
    { bones }: Pick<Model, 'bones'>,
    private readonly entity: EntityFrames,
    private readonly trace: Trace,
    private readonly states: Pick<StateRules, 'weightOf'>,
  ) {
    this.values = bones.map(restValues);
    this.base = bones.map(restValues);
    this.source = bones.map(restValues);
    this.names = bones.map(({ name }) => name.toLowerCase());
  }

  /** Goes to any whole tick. A frozen pose comes from earlier ticks, so those are mixed first. */
  seek(tick: number): void {
    if (tick === this.tick) return;
    let first = tick;
    while (first > 0 && first - 1 !== this.tick && needsLastTick(this.trace.at(first))) first--;
    if (first === 0) {
      this.base.forEach(resetValues);
      this.values.forEach(resetValues);
    }
    for (let at = first; at <= tick; at++) {
      this.entity.seek(at);
      this.mix(this.trace.at(at));
    }
    this.tick = tick;
  }

  goalOf(nullObject: string): Vec3 | undefined {
    const { action, base, fade } = this.trace.at(this.tick);
    return this.goalIn(action, nullObject) ?? this.goalIn(base, nullObject) ?? this.goalIn(fade?.from, nullObject);
  }

  private goalIn(playing: Playing | undefined, nullObject: string): Vec3 | undefined {
    const goals = playing && this.entity.frames.get(playing.animation)?.goals.get(nullObject);
    if (goals) readFrame(this.goal, goals, playing.frame);
    return goals && this.goal;
  }

  private mix({ base, lingering, fade, action, hidden }: ServerTick): void {
    const { values, source } = this;
    if (fade?.freezes) copyPose(source, fade.freezes === 'whole' ? values : this.base);
    this.load(this.base, lingering ?? base);
    if (fade?.from) this.load(source, fade.from);
    if (fade) for (let bone = 1; bone < values.length; bone++) fadeIn(this.base[bone]!, source[bone]!, fade.weight);
    copyPose(values, this.base);
    if (action) this.add(values, action);
    for (let bone = 1; hidden.length > 0 && bone < values.length; bone++) {
      if (hidden.includes(this.names[bone]!)) setTriple(values[bone]!.scale, 0, 0, 0);
    }
  }

  private load(pose: readonly BoneValues[], playing: Playing | undefined): void {
    pose.forEach(resetValues);
    if (playing) this.add(pose, playing);
  }

  /** With Override, a bone that has any key is first put at rest on all three channels. */
  private add(pose: readonly BoneValues[], { animation, frame }: Playing): void {
    const frames = this.entity.frames.get(animation);
    const weight = this.states.weightOf(animation);
    for (let bone = 1; frames?.duration && bone < pose.length; bone++) {
      const channels = frames.bones.get(bone);
      if (!channels) continue;
      loadFrame(keyed, channels, frame);
      if (animation.override) resetValues(pose[bone]!);
      addValues(pose[bone]!, keyed, weight);
    }
  }
}

const needsLastTick = ({ fade }: ServerTick): boolean => fade !== undefined && !fade.from;

function copyPose(out: readonly BoneValues[], pose: readonly BoneValues[]): void {
  for (let bone = 1; bone < out.length; bone++) copyValues(out[bone]!, pose[bone]!);
}

/** Angles are mixed as plain numbers, so 350° to 10° goes the long way round. */
function fadeIn(values: BoneValues, from: BoneValues, weight: number): void {
  for (const channel of CHANNELS) {
    const to = values[channel];
    for (let axis = 0; axis < 3; axis++) to[axis] = lerp(from[channel][axis]!, to[axis]!, weight);
  }
}
