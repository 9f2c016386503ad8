import {
  DynamicDrawUsage,
  Float32BufferAttribute,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Matrix4,
  Mesh,
  type ShaderMaterial,
} from 'three';
import type { RunningEffect } from '#core/particles/engine/running-effect';
import type { View } from '#core/views/playback/playback';
import { Skin } from '../viewport/drawing/skin';
import { DRAW_ORDER } from '../viewport/layer';
import { effectMaterial } from './effect-material';
import { QUAD, QUAD_LENGTH, writeQuads } from './quads';

const FIRST_CAPACITY = 128;

/** All the particles of one effect, in one instanced draw call. */
export class EffectMesh {
  readonly object: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  readonly ready: Promise<void>;

  readonly #skin: Skin;
  readonly #light = { value: 1 };
  #quads = quadBuffer(FIRST_CAPACITY);

  constructor(
    private readonly running: RunningEffect,
    view: View,
  ) {
    this.#skin = new Skin({ png: running.png }, view);
    this.ready = this.#skin.ready;
    const material = effectMaterial(running, view, { image: this.#skin.uniforms.image, light: this.#light });
    this.object = new Mesh(geometryOf(this.#quads), material);
    this.object.frustumCulled = false;
    this.object.renderOrder = DRAW_ORDER.effects;
  }

  update(glide: number, camera: Matrix4, light: number): void {
    const { running, object } = this;
    object.visible = running.seen > 0;
    if (!object.visible) return;
    if (running.seen > this.#quads.count) {
      this.#quads = quadBuffer(2 * running.seen);
      object.geometry.dispose();
      object.geometry = geometryOf(this.#quads);
    }
    writeQuads(this.#quads.array as Float32Array, running, glide, camera);
    this.#quads.needsUpdate = true;
    object.geometry.instanceCount = running.seen;
    this.#light.value = running.effect.appearance.lit ? light : 1;
  }

  dispose(): void {
    for (const resource of [this.object.geometry, this.object.material, this.#skin]) resource.dispose();
  }
}

function quadBuffer(capacity: number): InstancedInterleavedBuffer {
  return new InstancedInterleavedBuffer(new Float32Array(capacity * QUAD_LENGTH), QUAD_LENGTH).setUsage(
    DynamicDrawUsage,
  );
}

function geometryOf(quads: InstancedInterleavedBuffer): InstancedBufferGeometry {
  const geometry = new InstancedBufferGeometry();
  geometry.setIndex([0, 1, 2, 0, 2, 3]);
  geometry.setAttribute('position', new Float32BufferAttribute([-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0], 3));
  for (const [name, [start, length]] of Object.entries(QUAD)) {
    geometry.setAttribute(name, new InterleavedBufferAttribute(quads, length, start));
  }
  return geometry;
}
