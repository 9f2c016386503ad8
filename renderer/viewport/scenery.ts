import { DoubleSide, Group, Mesh, PlaneGeometry, ShaderMaterial } from 'three';
import { length } from '#core/base/math/vector';
import { boundsOf, cornersOf } from '#core/model/geometry';
import type { FramedBoxes } from './camera-rig';
import { DRAW_ORDER, type Layer } from './layer';

/** The middle of a pane, its corners, and the ground's lines, from 0 to 255. */
const SKIES = {
  dark: { middle: [66, 71, 85], edge: [25, 27, 34], lines: [200, 210, 240] },
  light: { middle: [240, 242, 247], edge: [204, 209, 220], lines: [40, 48, 76] },
  night: { middle: [15, 19, 34], edge: [6, 7, 14], lines: [90, 104, 160] },
};
export type Sky = keyof typeof SKIES;

const BACKDROP = {
  vertexShader: /* glsl */ `
    varying vec2 place;
    void main() { place = position.xy; gl_Position = vec4(place, 1.0, 1.0); }
  `,
  fragmentShader: /* glsl */ `
    uniform vec3 middle, edge;
    varying vec2 place;
    void main() {
      // Without the dither, so slow a gradient shows as rings.
      float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
      gl_FragColor = vec4((mix(middle, edge, smoothstep(0.0, 1.5, length(place))) + dither) / 255.0, 1.0);
    }
  `,
};

const GROUND = {
  vertexShader: /* glsl */ `
    uniform float radius;
    varying vec2 blocks;
    void main() {
      blocks = position.xy * radius / 16.0;
      gl_Position = projectionMatrix * viewMatrix * vec4(position.x * radius, -0.05, position.y * radius, 1.0);
    }
  `,
  fragmentShader: /* glsl */ `
    uniform float radius;
    uniform vec3 lines;
    varying vec2 blocks;
    void main() {
      vec2 pixel = fwidth(blocks);
      vec2 toLine = abs(fract(blocks) - 0.5) / pixel;
      float line = (1.0 - min(min(toLine.x, toLine.y), 1.0)) * (1.0 - smoothstep(0.1, 0.5, max(pixel.x, pixel.y)));
      float ownBlock = step(max(abs(blocks.x), abs(blocks.y)), 0.5);
      float fade = 1.0 - smoothstep(0.25, 1.0, length(blocks) * 16.0 / radius);
      gl_FragColor = vec4(lines / 255.0, (0.2 * line + 0.035 + 0.04 * ownBlock) * fade);
    }
  `,
};

/** In pixels: whole blocks, reaching well past the farthest corner. */
export function groundRadiusFor(bounds: FramedBoxes): number {
  const reach = Math.max(...cornersOf(boundsOf([bounds].flat())).map(length));
  return Math.max(40, 16 * Math.ceil((1.6 * reach) / 16));
}

/** The backdrop, and a grid of blocks that fades out at `radius` pixels. The model stands in the middle of a block. */
export function scenery(sky: Sky, radius: number): Layer {
  const { middle, edge, lines } = SKIES[sky];
  const uniforms = {
    middle: { value: middle },
    edge: { value: edge },
    lines: { value: lines },
    radius: { value: radius },
  };
  const square = new PlaneGeometry(2, 2);
  const shared = { uniforms, depthWrite: false, side: DoubleSide };
  const backdrop = new Mesh(square, new ShaderMaterial({ ...BACKDROP, ...shared, depthTest: false }));
  const ground = new Mesh(square, new ShaderMaterial({ ...GROUND, ...shared, transparent: true }));
  backdrop.renderOrder = DRAW_ORDER.backdrop;
  ground.renderOrder = DRAW_ORDER.ground;
  backdrop.frustumCulled = ground.frustumCulled = false;
  return {
    object: new Group().add(backdrop, ground),
    dispose() {
      for (const resource of [square, backdrop.material, ground.material]) resource.dispose();
    },
  };
}
