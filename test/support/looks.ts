// Judges a pack by its picture alone, without the bone mapping that baking reports.
import { add, cross, distance, dot, scaled, subtract } from '#core/base/math/vector';
import { durationInTicks } from '#core/model/animation';
import { viewMesh } from '#core/views/faces/view-mesh';
import { createPlayback } from '#core/views/playback/create';
import { posedCorners, texelAt, weightsAt } from '#test/support/texels';

const TOLERANCE = 0.25;
/** Near the corners, where a wrong turn shows most. */
const SAMPLES = [
  [0.06, 0.09],
  [0.93, 0.11],
  [0.91, 0.94],
];

function facesAt(mesh, playback, tick) {
  playback.seek(tick);
  return mesh.quads.map((quad) => {
    const [origin, right, , below] = posedCorners(quad, playback.pose);
    return { quad, origin, across: subtract(right, origin), down: subtract(below, origin) };
  });
}

const pointOn = ({ origin, across, down }, u, v) => add(origin, add(scaled(across, u), scaled(down, v)));
const normalOf = ({ across, down }) => cross(down, across);

function shows(mesh, face, point, normal, texel) {
  const along = (edge) => Math.min(1, Math.max(0, dot(subtract(point, face.origin), edge) / dot(edge, edge)));
  const [u, v] = [along(face.across), along(face.down)];
  if (distance(pointOn(face, u, v), point) > TOLERANCE || dot(normalOf(face), normal) <= 0) return false;
  // The test textures hold each texel's own position, so a neighbour differs by one.
  return texelAt(mesh, face.quad, weightsAt(u, v)).every((value, channel) => Math.abs(value - texel[channel]) <= 1);
}

/** Where either edition fails to show what Blockbench does, at rest or in any tick. */
export function mismatches(preview) {
  const author = viewMesh('blockbench', preview);
  const runs = [
    { playRequest: { kind: 'rest' }, ticks: 1 },
    ...preview.source.animations.map((animation) => ({
      playRequest: { kind: 'animation', index: animation.index, looping: false },
      ticks: Math.max(1, durationInTicks(animation)),
    })),
  ];
  const found = new Set();
  for (const view of ['java', 'bedrock']) {
    const mesh = viewMesh(view, preview);
    for (const { playRequest, ticks } of runs) {
      const [wanted, played] = ['blockbench', view].map((name) => createPlayback(name, preview, playRequest));
      for (let tick = 0; tick < ticks; tick++) {
        const drawn = facesAt(mesh, played, tick);
        for (const face of facesAt(author, wanted, tick)) {
          for (const [u, v] of SAMPLES) {
            const texel = texelAt(author, face.quad, weightsAt(u, v));
            if (!texel || drawn.some((other) => shows(mesh, other, pointOn(face, u, v), normalOf(face), texel)))
              continue;
            found.add(`${view} ${playRequest.index ?? 'rest'} ${preview.source.bones[face.quad.bone].name}`);
          }
        }
      }
    }
  }
  return [...found];
}
