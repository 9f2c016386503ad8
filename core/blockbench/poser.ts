import { Quaternion } from 'three/src/math/Quaternion.js';
import { Skeleton } from '../animation/skeleton';
import { addValues, type BoneValues, copyValues, restValues, setTriple, type Triple } from '../animation/values';
import type { Vec3 } from '../base/math/vector';
import { type Animation, type Channel, CHANNELS, keySigns, restValue, type Track } from '../model/animation';
import type { Model } from '../model/model';
import type { Expression } from '../molang/scope';
import { KeyCurve } from './curve';
import { ChainSolver, findBlockbenchChains } from './ik';
import { PreviewMolang } from './molang';
import { tracksByBone } from './tracks';
import { anglesOfTurn, turnOfAngles, turnOfMatrix } from './turns';

/** Blockbench never lets a scale reach zero. */
const SMALLEST_SCALE = 0.00001;
/** Solving one bone of an IK chain takes about as long as this many operations of Molang. */
const WORK_PER_LINK = 100;
const AT_REST = restValues();
const beneath = restValues();
const parentTurn = new Quaternion();
const ownTurn = new Quaternion();

interface Animator extends Record<Channel, KeyCurve> {
  values: BoneValues;
}

/**
 * Plays one animation as Blockbench's preview does. After `seek`, `values` holds how far each bone is from rest, with
 * blend weight, global rotation, quaternion mode and IK all applied: rest angles plus these are its Euler angles.
 */
export class BlockbenchPoser extends Skeleton {
  readonly solvers: readonly ChainSolver[];
  /** The operations of Molang and IK in the last `seek`. */
  work = 0;
  private readonly molang: PreviewMolang;
  private readonly animators: Animator[];
  private readonly tracks: ReadonlyMap<number, Track>;
  private readonly goals: (KeyCurve | undefined)[];
  /** Where each chain's null object is. */
  private readonly goalOffsets: Triple[];
  /** The bones whose rotation is in model space, in the order in which Blockbench poses them. */
  private readonly globalBones: number[];
  private readonly blendWeight?: Expression;
  private readonly scripts: { time: number; script: Expression }[];
  private scriptsRun = 0;

  constructor(
    private readonly model: Model,
    readonly animation: Animation,
    seed = 0,
  ) {
    super(model.bones);
    this.molang = new PreviewMolang(model, seed);
    this.tracks = tracksByBone(model, animation);
    const tracks = [...this.tracks];
    this.animators = tracks.map(([bone, track]) => ({
      values: this.values[bone]!,
      rotation: this.curveOf(
        track,
        'rotation',
        track.quaternionInterpolation ? model.bones[bone]!.rotation : undefined,
      ),
      position: this.curveOf(track, 'position'),
      scale: this.curveOf(track, 'scale'),
    }));
    this.globalBones = tracks
      .flatMap(([bone, track]) => (track.globalRotation ? [bone] : []))
      .sort((a, b) => model.bones[a]!.fileOrder - model.bones[b]!.fileOrder);
    this.solvers = findBlockbenchChains(model).map((chain) => new ChainSolver(chain, this));
    this.goals = this.solvers.map(({ chain }) => {
      const track = animation.tracks.find(({ uuid }) => uuid === chain.controller.node.uuid);
      return track?.keys.position.length ? this.curveOf(track, 'position') : undefined;
    });
    this.goalOffsets = this.solvers.map(() => [0, 0, 0]);
    if (animation.blendWeight !== '') this.blendWeight = this.molang.compile(animation.blendWeight);
    this.scripts = animation.otherEffectKeys
      .filter(({ channel }) => channel === 'timeline')
      .map(({ time, text }) => ({ time, script: this.molang.compile(text) }))
      .sort((a, b) => a.time - b.time);
  }

  /**
   * Goes to a time on the timeline. Past its length, an animation follows its loop mode. Allocates nothing.
   * It is added to the animation `under` it, which `sampleKeys` has brought to its own time.
   */
  seek(timelineSeconds: number, under?: BlockbenchPoser): void {
    const plays = this.sampleKeys(timelineSeconds);
    if (under) this.addTo(under, plays && this.animation.override);
    if (!plays && !under) return this.placeAll();
    if (plays) for (const bone of this.globalBones) this.undoParentTurn(bone);
    for (let i = 0; under && i < under.globalBones.length; i++) {
      if (!plays || !this.globalBones.includes(under.globalBones[i]!)) this.undoParentTurn(under.globalBones[i]!);
    }
    this.placeAll();
    for (let i = 0; i < this.solvers.length; i++) {
      this.solvers[i]!.solve(this.goalOffsets[i]!);
      this.work += WORK_PER_LINK * this.solvers[i]!.chain.bones.length;
    }
  }

  /** Reads the weighted keys, and poses nothing. Gives false once an animation that plays once is over. */
  sampleKeys(timelineSeconds: number): boolean {
    const { length, loop } = this.animation;
    this.reset();
    for (const offset of this.goalOffsets) setTriple(offset, 0, 0, 0);
    this.work = 0;
    if (loop === 'once' && length > 0 && timelineSeconds > length) return false;
    const seconds = animationTime(this.animation, timelineSeconds);
    this.molang.setTime(seconds, timelineSeconds);
    this.runScripts(seconds);

    const weight = Math.max(0, this.blendWeight?.evaluate() ?? 1);
    for (const animator of this.animators) animate(animator, seconds, weight);
    for (let i = 0; i < this.goalOffsets.length; i++) {
      const offset = this.goalOffsets[i]!;
      this.goals[i]?.sample(seconds, offset);
      setTriple(offset, offset[0] * weight, offset[1] * weight, offset[2] * weight);
    }
    this.work = this.molang.work;
    return true;
  }

  /** Override leaves out what is beneath, in each channel that it keys. */
  private addTo(under: BlockbenchPoser, overrides: boolean): void {
    for (let bone = 1; bone < this.values.length; bone++) {
      const keys = overrides ? this.tracks.get(bone)?.keys : undefined;
      copyValues(beneath, under.values[bone]!);
      for (const channel of CHANNELS) if (keys?.[channel].length) beneath[channel].fill(restValue(channel));
      addValues(this.values[bone]!, beneath);
    }
    for (let i = 0; i < this.goalOffsets.length; i++) {
      if (overrides && this.goals[i]) continue;
      for (let axis = 0; axis < 3; axis++) this.goalOffsets[i]![axis]! += under.goalOffsets[i]![axis]!;
    }
    this.work += under.work;
  }

  private curveOf(track: Track, channel: Channel, slerpsFrom?: Vec3): KeyCurve {
    const options = { signs: keySigns(this.model, channel), loops: this.animation.loop === 'loop', slerpsFrom };
    return new KeyCurve(track.keys[channel], options, this.molang);
  }

  /** A timeline script runs after the pose of its own time, so it shows from the next one. */
  private runScripts(seconds: number): void {
    const { scripts } = this;
    if (this.scriptsRun > 0 && seconds <= scripts[this.scriptsRun - 1]!.time) this.scriptsRun = 0;
    while (this.scriptsRun < scripts.length && scripts[this.scriptsRun]!.time < seconds) {
      scripts[this.scriptsRun++]!.script.evaluate();
    }
  }

  private undoParentTurn(bone: number): void {
    const { parent, rotation: rest, fileOrder } = this.model.bones[bone]!;
    const { rotation } = this.values[bone]!;
    this.placeAsPosedBefore(parent, fileOrder);
    turnOfMatrix(parentTurn, this.pose[parent]!)
      .invert()
      .multiply(turnOfAngles(ownTurn, rest, rotation));
    anglesOfTurn(rotation, rest, parentTurn);
  }

  /** A bone that comes later in the file has not been posed yet, so it counts as being at rest. */
  private placeAsPosedBefore(bone: number, laterOrder: number): void {
    const { parent, fileOrder } = this.model.bones[bone]!;
    if (parent >= 0) this.placeAsPosedBefore(parent, laterOrder);
    this.place(bone, fileOrder < laterOrder ? this.values[bone]! : AT_REST);
  }
}

/** A loop shows its end at its length, not its start. */
function animationTime({ length, loop }: Animation, seconds: number): number {
  if (!(length > 0) || seconds <= length) return seconds;
  return loop === 'loop' ? ((seconds - 0.001) % length) + 0.001 : length;
}

function animate(animator: Animator, seconds: number, weight: number): void {
  const { rotation, position, scale } = animator.values;
  animator.rotation.sample(seconds, rotation);
  animator.position.sample(seconds, position);
  animator.scale.sample(seconds, scale);
  for (let axis = 0; axis < 3; axis++) {
    rotation[axis]! *= weight;
    position[axis]! *= weight;
    scale[axis] = 1 + (scale[axis]! - 1) * weight || SMALLEST_SCALE;
  }
}
