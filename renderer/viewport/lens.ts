import { MathUtils, OrthographicCamera, PerspectiveCamera, Vector3 } from 'three';
import type { CameraRig } from './camera-rig';

type AnyCamera = PerspectiveCamera | OrthographicCamera;

interface Size {
  width: number;
  height: number;
}

/** One pane's camera. Its matrices are worked out again only when the rig moves or the pane changes. */
export class Lens {
  readonly #perspective = new PerspectiveCamera();
  readonly #orthographic = new OrthographicCamera();
  readonly #target = new Vector3();
  #aimed: { camera: AnyCamera; size: Size; fieldOfView: number } | undefined;

  /** A pane that changes its size gives another object. */
  cameraFor(rig: CameraRig, size: Size): AnyCamera {
    const { eye, target } = rig;
    const camera = rig.orthographic ? this.#orthographic : this.#perspective;
    const aimed = this.#aimed;
    const same = aimed?.camera === camera && aimed.size === size && aimed.fieldOfView === eye.fov;
    if (same && camera.position.equals(eye.position) && this.#target.equals(target)) return camera;

    this.#aimed = { camera, size, fieldOfView: eye.fov };
    this.#target.copy(target);
    aim(camera, rig, size.width / size.height);
    return camera;
  }
}

function aim(camera: AnyCamera, { eye, target }: CameraRig, aspect: number): void {
  const distance = eye.position.distanceTo(target);
  const halfHeight = Math.tan(MathUtils.degToRad(eye.fov / 2)) / Math.min(1, aspect);
  if (camera instanceof OrthographicCamera) {
    const [top, right, far] = [halfHeight * distance, halfHeight * distance * aspect, distance * 8];
    Object.assign(camera, { top, bottom: -top, right, left: -right, far, near: -far });
  } else {
    camera.fov = MathUtils.radToDeg(2 * Math.atan(halfHeight));
    camera.aspect = aspect;
    camera.near = distance / 20;
    camera.far = distance * 100;
  }
  camera.position.copy(eye.position);
  camera.quaternion.copy(eye.quaternion);
  camera.updateProjectionMatrix();
  camera.matrixWorldAutoUpdate = true;
  camera.updateMatrixWorld();
  // Or three would repeat that for each drawing.
  camera.matrixWorldAutoUpdate = false;
}
