import { MathUtils, Matrix3, Matrix4, Vector3 } from 'three';
import type { Vec3 } from '#core/base/math/vector';
import { FIELD_OF_VIEW, LEAST_DISTANCE, type Viewpoint } from '../viewport/camera-rig';
import type { PictureSize } from '../viewport/capture/easel';

/** The subject fills this share of the picture, along the side that it fits more tightly. */
const FILL = 0.88;
/** The share of particles that may stray out of the picture on each side. */
const STRAY_SHARE = 0.05;
/** How far effects may push each side out, as a share of the model's size. The model is what is for sale. */
const MOST_FOR_EFFECTS = 0.4;
const UP = new Vector3(0, 1, 0);

/** Finds the nearest camera that has every point in its picture, while it goes round an upright axis. */
export class FrustumFit {
  readonly #slopes: { x: number; y: number };
  readonly #toCamera = new Matrix3();
  readonly #point = new Vector3();
  /** Each of these holds how far something reaches past the right, left, top and bottom planes, and to front and back. */
  readonly #latest = [0, 0, 0, 0, 0, 0];
  readonly #model = this.#latest.map(() => -Infinity);
  readonly #particles = this.#latest.map((): number[] => []);

  constructor(
    private readonly direction: Vec3,
    private readonly pivot: Vector3,
    { width, height }: PictureSize,
  ) {
    const slope = (FILL * Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2))) / Math.min(width, height);
    this.#slopes = { x: slope * width, y: slope * height };
    this.turnTo(0);
  }

  /** The points that follow are seen from this far round, in turns. */
  turnTo(turn: number): void {
    this.#toCamera.copy(this.#toModel(turn)).transpose();
  }

  addPoint(point: Vector3): void {
    const reach = this.#reachOf(point);
    for (let side = 0; side < reach.length; side++)
      if (reach[side]! > this.#model[side]!) this.#model[side] = reach[side]!;
  }

  addParticle(centre: Vector3, radius: number): void {
    if (!Number.isFinite(centre.lengthSq() + radius)) return;
    this.#reachOf(centre).forEach((reach, side) => this.#particles[side]!.push(reach + radius));
  }

  /** Gives the camera at each turn, or nothing if there is nothing to see. */
  finish(): ((turn: number) => Viewpoint) | undefined {
    const reach = this.#withEffects();
    if (!reach.every(Number.isFinite)) return undefined;
    const [right, left, top, bottom, front, back] = reach as [number, number, number, number, number, number];
    const distance = Math.max(
      (right + left) / (2 * this.#slopes.x),
      (top + bottom) / (2 * this.#slopes.y),
      // Keeps the front of something that is seen end on beyond the near plane.
      front + Math.max(LEAST_DISTANCE, (front + back) / 4),
    );
    return (turn) => {
      const toModel = this.#toModel(turn);
      const at = (z: number): Vec3 =>
        new Vector3((right - left) / 2, (top - bottom) / 2, z).applyMatrix3(toModel).add(this.pivot).toArray();
      return { position: at(distance), target: at((front - back) / 2) };
    };
  }

  #withEffects(): number[] {
    const model = this.#model;
    const size = Math.max(model[0]! + model[1]!, model[2]! + model[3]!);
    return this.#particles.map((reaches, side) => {
      const most = reaches.sort((a, b) => b - a)[Math.floor(reaches.length * STRAY_SHARE)] ?? -Infinity;
      const own = model[side]!;
      return own === -Infinity ? most : MathUtils.clamp(most, own, own + MOST_FOR_EFFECTS * size);
    });
  }

  #reachOf(point: Vector3): readonly number[] {
    const { x, y, z } = this.#point.subVectors(point, this.pivot).applyMatrix3(this.#toCamera);
    const reach = this.#latest;
    reach[0] = this.#slopes.x * z + x;
    reach[1] = this.#slopes.x * z - x;
    reach[2] = this.#slopes.y * z + y;
    reach[3] = this.#slopes.y * z - y;
    reach[4] = z;
    reach[5] = -z;
    return reach;
  }

  #toModel(turn: number): Matrix3 {
    const back = new Vector3(...this.direction).normalize().applyAxisAngle(UP, -2 * Math.PI * turn);
    const right = UP.clone().cross(back).normalize();
    return new Matrix3().setFromMatrix4(new Matrix4().makeBasis(right, back.clone().cross(right), back));
  }
}
