// Looks at a mesh as a GPU would, without one.
import { transformPoint } from '#core/base/math/affine';
import { nodeCodecs } from '#electron/workspace/codecs';

const images = new WeakMap();

/** The RGBA that shows at a mix of a quad's four corners, in a flipbook's first frame. */
export function texelAt(mesh, quad, weights) {
  const { png, strip } = mesh.textures[quad.texture];
  if (!png) return undefined;
  if (!images.has(png)) images.set(png, nodeCodecs.decodePng(png));
  const { width, height, pixels } = images.get(png);
  const [x, y] = [width / (strip?.columns ?? 1), height / (strip?.rows ?? 1)].map((size, axis) => {
    const fraction = weights.reduce((sum, weight, corner) => sum + weight * quad.uvs[corner][axis], 0);
    return Math.max(0, Math.min(size - 1, Math.floor(fraction * size)));
  });
  const texel = [...pixels.subarray((y * width + x) * 4, (y * width + x) * 4 + 4)];
  return texel[3] === 0 ? [0, 0, 0, 0] : texel;
}

/** The weights of a quad's corners at a point `across` and `down` it. */
export const weightsAt = (across, down) => [
  (1 - across) * (1 - down),
  across * (1 - down),
  across * down,
  (1 - across) * down,
];

export const near = (a, b, tolerance = 0.01) => a.every((value, axis) => Math.abs(value - b[axis]) <= tolerance);

export const posedCorners = (quad, pose) => quad.corners.map((corner) => transformPoint(pose[quad.bone], corner));

/** Whether a mesh has a face in the same place as `quad`, facing the same way, that shows the same texels. */
export function showsSameFace(mesh, [other, quad], tolerance = 0.01) {
  // Off any simple fraction, so that no sample lies on the edge of a texel.
  const samples = [weightsAt(0.2371, 0.3119), weightsAt(0.7713, 0.4337), weightsAt(0.4129, 0.8311)];
  return mesh.quads.some(
    (candidate) =>
      candidate.bone === quad.bone &&
      [0, 1, 2, 3].some((turn) => {
        const turned = (list) => list.map((_, corner) => list[(corner + turn) % 4]);
        return (
          turned(quad.corners).every((corner, index) => near(corner, candidate.corners[index], tolerance)) &&
          samples.every(
            (weights) => `${texelAt(mesh, candidate, turned(weights))}` === `${texelAt(other, quad, weights)}`,
          )
        );
      }),
  );
}

export const fromBehind = (quad) => ({ ...quad, corners: quad.corners.toReversed(), uvs: quad.uvs.toReversed() });
