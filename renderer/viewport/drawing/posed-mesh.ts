import {
  type BufferGeometry,
  type Camera,
  Group,
  Matrix4,
  Mesh as ThreeMesh,
  type ShaderMaterial,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { Mesh, Quad } from '#core/views/faces/mesh';
import { translucentQuads } from '#core/views/faces/translucent';
import type { View } from '#core/views/playback/playback';
import { DRAW_ORDER, type Frame, type Layer } from '../layer';
import { BoneTable } from './bone-table';
import { DepthOrder } from './depth-order';
import { faceGeometry } from './face-geometry';
import { faceMaterial, type Look, lookOf, type Pass } from './face-material';
import { imagesOf } from './images';
import { Skin } from './skin';

interface Options {
  /** Whose lighting and transparency to use. */
  view: View;
  boneCount: number;
  /** Draws each bone as a wash of its tint, whose amount is then its opacity. */
  ghost?: boolean;
}

const modelToCamera = new Matrix4();

/** A mesh on the GPU. Pose and tint it through `bones`. */
export class PosedMesh implements Layer {
  readonly object = new Group();
  readonly bones: BoneTable;
  readonly ready: Promise<unknown>;

  readonly #view: View;
  readonly #geometry: BufferGeometry;
  readonly #skins: Skin[];
  /** One for each skin. */
  readonly #looks: Look[];
  readonly #materials: ShaderMaterial[] = [];
  readonly #light = { value: 1 };
  #translucent: { geometry: BufferGeometry; order: DepthOrder } | undefined;
  #picker: ThreeMesh | undefined;

  constructor(mesh: Mesh, { view, boneCount, ghost }: Options) {
    this.#view = view;
    this.bones = new BoneTable(boneCount);
    this.#geometry = faceGeometry(mesh.quads);
    this.#skins = mesh.textures.map((texture) => new Skin(texture, view));
    this.#looks = mesh.textures.map((texture) => lookOf(view, texture));
    this.ready = Promise.all(this.#skins.map((skin) => skin.ready));

    if (ghost) this.object.add(this.#pass('ghost', DRAW_ORDER.ghost));
    else this.object.add(this.#pass('solid'));
    if (!ghost && this.#looks.some(({ blends }) => blends))
      this.#addTranslucent(translucentQuads(mesh, imagesOf(mesh)));
  }

  update(frame: Frame): void {
    // Blockbench has no night.
    this.#light.value = this.#view === 'blockbench' ? 1 : frame.light;
    for (const skin of this.#skins) skin.seek(frame.time);
    this.#translucent?.order.sort(
      modelToCamera.multiplyMatrices(frame.camera.matrixWorldInverse, this.object.matrixWorld),
    );
  }

  /** Asks the GPU, so that a click goes through the clear parts of a texture. */
  pick(renderer: WebGLRenderer, camera: Camera): number | undefined {
    if (!this.object.visible) return undefined;
    const target = new WebGLRenderTarget(1, 1);
    const pixel = new Uint8Array(4);
    renderer.setRenderTarget(target);
    renderer.render((this.#picker ??= this.#pass('pick')), camera);
    renderer.readRenderTargetPixels(target, 0, 0, 1, 1, pixel);
    renderer.setRenderTarget(null);
    target.dispose();
    return pixel[3] === 0 ? undefined : pixel[0]! + pixel[1]! * 256;
  }

  dispose(): void {
    for (const resource of [this.#geometry, this.bones.texture, ...this.#skins, ...this.#materials]) resource.dispose();
    this.#translucent?.geometry.dispose();
  }

  #addTranslucent(quads: readonly Quad[]): void {
    if (quads.length === 0) return;
    const geometry = faceGeometry(quads);
    this.#translucent = { geometry, order: new DepthOrder(geometry, this.bones) };
    this.object.add(this.#pass('translucent', DRAW_ORDER.translucent, geometry));
  }

  #pass(pass: Pass, order = 0, geometry = this.#geometry): ThreeMesh {
    const shared = { bones: { value: this.bones.texture }, light: this.#light };
    const materials = this.#skins.map((skin, index) =>
      faceMaterial(this.#looks[index]!, pass, { ...shared, ...skin.uniforms }),
    );
    this.#materials.push(...materials);
    const drawn = new ThreeMesh(geometry, materials);
    // The shader moves the vertices, so three's idea of where they are is wrong.
    drawn.frustumCulled = false;
    drawn.renderOrder = order;
    return drawn;
  }
}
