import { Box3, MathUtils, Matrix3, Matrix4, PerspectiveCamera, Vector3 } from 'three';
import type { Vec3 } from '#core/base/math/vector';
import { type Box, cornersOf } from '#core/model/geometry';

/** Degrees across a pane's shorter side. A long lens keeps proportions close to what the author drew. */
export const FIELD_OF_VIEW = 30;
/** From the front, a little to the model's left and above, as Blockbench first shows a model. */
export const USUAL_DIRECTION: Vec3 = [-0.85, 0.46, -1];
export const LEAST_DISTANCE = 4;

/** A camera as plain data. */
export interface Viewpoint {
  position: Vec3;
  target: Vec3;
  /** Degrees across the pane's shorter side. */
  fieldOfView?: number;
}

/** The one viewpoint that all panes share. Each looks from it through its own `Lens`. */
export class CameraRig {
  /** What the controls move. */
  readonly eye = new PerspectiveCamera(FIELD_OF_VIEW);
  readonly target = new Vector3();
  orthographic = false;

  get viewpoint(): Viewpoint {
    return { position: this.eye.position.toArray(), target: this.target.toArray() };
  }

  set viewpoint({ position, target, fieldOfView = FIELD_OF_VIEW }: Viewpoint) {
    this.eye.fov = fieldOfView;
    this.eye.position.set(...position);
    this.eye.lookAt(this.target.set(...target));
  }
}

interface FramingOptions {
  /** From the box to the camera. */
  direction?: Vec3;
  margin?: number;
}

/** What the camera should take in. Several small boxes let it come closer than one round them all. */
export type FramedBoxes = Box | Box[];

/** The viewpoint from which something fits a square pane, in its middle. */
export function framing(
  bounds: FramedBoxes,
  { direction = USUAL_DIRECTION, margin = 1.2 }: FramingOptions = {},
): Viewpoint {
  const back = new Vector3(...direction).normalize();
  const right = new Vector3(0, 1, 0).cross(back).normalize();
  const toModel = new Matrix3().setFromMatrix4(new Matrix4().makeBasis(right, back.clone().cross(right), back));
  const toCamera = toModel.clone().transpose();
  const corners = [bounds]
    .flat()
    .flatMap((box) => cornersOf(box).map((at) => new Vector3(...at).applyMatrix3(toCamera)));
  const seen = new Box3().setFromPoints(corners);
  const centre = seen.getCenter(new Vector3());

  const slope = Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2)) / margin;
  let distance = Math.max(LEAST_DISTANCE, seen.max.z - seen.min.z);
  for (const corner of corners) {
    const { x, y, z } = corner.sub(centre);
    distance = Math.max(distance, Math.max(Math.abs(x), Math.abs(y)) / slope + z);
  }
  centre.applyMatrix3(toModel);
  return { position: back.multiplyScalar(distance).add(centre).toArray(), target: centre.toArray() };
}
