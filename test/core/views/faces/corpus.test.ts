import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { blockbenchMesh } from '#core/views/faces/blockbench';
import { viewMesh } from '#core/views/faces/view-mesh';
import { createPlayback } from '#core/views/playback/create';
import { corpusModels, describeWithCorpus, expected } from '#test/support/corpus';
import { preview } from '#test/support/host';
import { fromBehind, near, posedCorners, showsSameFace } from '#test/support/texels';

/** The author's faces as a pack must hold them: hidden ones too, with UVs clamped and not inset. */
function asExported({ source }) {
  const clamped = (face) => {
    const { uvWidth = 0, uvHeight = 0 } = source.textures[face.texture] ?? {};
    return { ...face, uv: face.uv.map((value, i) => Math.max(0, Math.min(i % 2 ? uvHeight : uvWidth, value))) };
  };
  const exported = (cube) => {
    const faces = Object.fromEntries(Object.entries(cube.faces).map(([side, face]) => [side, clamped(face)]));
    return { ...cube, faces, visible: true, boxUv: false };
  };
  return blockbenchMesh({
    ...source,
    bones: source.bones.map((bone) => ({ ...bone, cubes: bone.cubes.map(exported) })),
  });
}

/** Java holds an emissive texture as a solid one and its glow, and the glow has an alpha of its own. */
const EMISSIVE = ['shapeshifter.geo head'];

describeWithCorpus('meshes of the corpus', () => {
  let models;
  beforeAll(() => {
    models = corpusModels().map((path) => {
      const shown = preview(readFileSync(path), { file: basename(path) });
      const meshes = ['blockbench', 'java', 'bedrock'].map((view) => [view, viewMesh(view, shown) ?? { quads: [] }]);
      return { path, shown, meshes: { ...Object.fromEntries(meshes), source: asExported(shown) } };
    });
  });

  /** The bones with a face in `view` that fails the check, which is made once for each model. */
  function failing(view, checkFor) {
    expect(models.flatMap(({ meshes }) => meshes[view].quads).length).toBeGreaterThan(9000);
    const names = models.flatMap((model) => {
      const { id, bones } = model.shown.source;
      const passes = checkFor(model);
      return model.meshes[view].quads.filter((quad) => !passes(quad)).map(({ bone }) => `${id} ${bones[bone].name}`);
    });
    return [...new Set(names)];
  }

  const absentFrom = (view, other) =>
    failing(
      view,
      ({ meshes }) =>
        (quad) =>
          showsSameFace(meshes[other], [meshes[view], quad]) ||
          // The back of a flat cube, which may have a sliver of thickness.
          (other === 'source' && showsSameFace(meshes.source, [meshes[view], fromBehind(quad)], 0.11)),
    );

  it.each(['blockbench', 'java', 'bedrock'])('puts every %s face on the corners that Blockbench measured', (view) => {
    const astray = failing(view, ({ path, shown }) => {
      const cubes = Object.values(expected('blockbench', path).rest.cubes);
      const { pose } = createPlayback('blockbench', shown, { kind: 'rest' });
      return (quad) => {
        // Only cubes were measured.
        if (quad.isTriangle) return true;
        const corners = posedCorners(quad, pose);
        return cubes.some((cube) => corners.every((a) => cube.corners.some((b) => near(a, b))));
      };
    });
    expect(astray).toEqual([]);
  });

  it.each([
    ['java', 'bedrock'],
    ['java', 'source'],
    ['bedrock', 'source'],
  ])('finds every %s face, with the same texels, in %s', (view, other) => {
    expect(absentFrom(view, other)).toEqual(view === 'java' ? EMISSIVE : []);
  });

  it('lacks on Java only the bones that are too large for it', () => {
    expect(absentFrom('bedrock', 'java')).toEqual([
      'warship left_struts',
      'warship right_struts',
      'warship centre_baloon',
    ]);
  });
});
