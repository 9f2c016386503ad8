// Faces as each program draws them. All three light the image's own numbers, with no change of colour space.
import { DoubleSide, FrontSide, type IUniform, ShaderMaterial } from 'three';
import type { MeshTexture } from '#core/views/faces/mesh';
import type { View } from '#core/views/playback/playback';
import { BONE_TABLE_GLSL } from './bone-table';

export interface Look {
  /** GLSL: the brightness for the world normal `n`. */
  shade: string;
  /** Texels with less alpha are not drawn. */
  leastAlpha: number;
  blends: boolean;
  twoSided: boolean;
  /** Whether alpha is how much the world's light counts. */
  glows?: boolean;
}

export const LOOKS: Readonly<Record<View, Look>> = {
  blockbench: {
    shade: '0.75 + 0.25 * n.y - 0.15 * n.x * n.x + 0.05 * n.z * n.z',
    leastAlpha: 0.01,
    blends: true,
    twoSided: true,
  },
  java: {
    shade: `min(1.0, 0.4 + 0.6 * (max(0.0, dot(n, normalize(vec3(0.2, 1.0, -0.7))))
      + max(0.0, dot(n, normalize(vec3(-0.2, 1.0, 0.7))))))`,
    leastAlpha: 0.1,
    blends: true,
    twoSided: false,
  },
  bedrock: {
    shade: '0.725 + 0.275 * n.y - 0.1 * n.x * n.x + 0.1 * n.z * n.z',
    leastAlpha: 0.5,
    blends: false,
    twoSided: false,
  },
};

/** Below the least alpha that a PNG can hold. */
const ANY_ALPHA = 0.002;

/** A view's look, as a texture's material changes it. */
export function lookOf(view: View, { alpha, oneSided }: MeshTexture): Look {
  const look = { ...LOOKS[view], ...(oneSided && { twoSided: false }) };
  if (alpha === 'glow') return { ...look, leastAlpha: ANY_ALPHA, blends: false, glows: true };
  return alpha === 'blended' ? { ...look, leastAlpha: ANY_ALPHA, blends: true } : look;
}

/** `solid` and `translucent` share out a view's texels; `ghost` is a flat wash; `pick` writes the bone's number. */
export type Pass = 'solid' | 'translucent' | 'ghost' | 'pick';

const vertexShader = (look: Look): string => /* glsl */ `
  ${BONE_TABLE_GLSL}
  attribute float bone;
  // Its glow, and 1 if it is unshaded.
  attribute vec2 lighting;
  // Sampled inside the face, or antialiasing would read the neighbouring texels of an atlas along every edge.
  centroid varying vec2 faceUv;
  flat varying float faceShade;
  flat varying float faceGlow;
  flat varying vec4 faceTint;
  flat varying float faceBone;

  void main() {
    mat4 world = modelMatrix * boneMatrix(bone);
    vec3 x = world[0].xyz, y = world[1].xyz, z = world[2].xyz;
    vec3 turned = mat3(cross(y, z), cross(z, x), cross(x, y)) * normal * (dot(x, cross(y, z)) < 0.0 ? -1.0 : 1.0);
    vec3 n = turned / max(length(turned), 1e-20);
    faceShade = mix(${look.shade}, 1.0, lighting.y);
    faceGlow = lighting.x;
    faceUv = uv;
    faceTint = boneTint(bone);
    faceBone = bone;
    gl_Position = projectionMatrix * viewMatrix * world * vec4(position, 1.0);
  }
`;

const LIT = 'mix(texel.rgb * brightness, faceTint.rgb * faceShade, faceTint.a)';
const OUTPUTS: Record<Pass, string> = {
  solid: `vec4(${LIT}, 1.0)`,
  translucent: `vec4(${LIT}, texel.a)`,
  ghost: 'vec4(faceTint.rgb * (0.35 + 0.65 * faceShade), faceTint.a)',
  pick: 'vec4(mod(floor(faceBone + 0.5), 256.0) / 255.0, floor((faceBone + 0.5) / 256.0) / 255.0, 0.0, 1.0)',
};

function discarded(look: Look, pass: Pass): string {
  if (pass === 'solid' && look.blends) return 'texel.a < 0.999';
  return `texel.a < ${look.leastAlpha}${pass === 'translucent' ? ' || texel.a >= 0.999' : ''}`;
}

const fragmentShader = (look: Look, pass: Pass): string => /* glsl */ `
  uniform sampler2D image;
  uniform vec2 frameSize;
  uniform vec4 frameCells;
  uniform float frameMix;
  uniform float light;
  centroid varying vec2 faceUv;
  flat varying float faceShade;
  flat varying float faceGlow;
  flat varying vec4 faceTint;
  flat varying float faceBone;

  void main() {
    vec2 inFrame = clamp(faceUv, 0.0, 0.99999);
    vec4 texel = textureLod(image, (frameCells.xy + inFrame) * frameSize, 0.0);
    if (frameMix > 0.0) {
      texel.rgb = mix(texel.rgb, textureLod(image, (frameCells.zw + inFrame) * frameSize, 0.0).rgb, frameMix);
    }
    if (${discarded(look, pass)}) discard;
    float brightness = mix(1.0, mix(light, 1.0, faceGlow) * faceShade, ${look.glows ? 'texel.a' : '1.0'});
    gl_FragColor = ${OUTPUTS[pass]};
  }
`;

export function faceMaterial(look: Look, pass: Pass, uniforms: Record<string, IUniform>): ShaderMaterial {
  const blended = pass === 'translucent' || pass === 'ghost';
  return new ShaderMaterial({
    uniforms,
    vertexShader: vertexShader(look),
    fragmentShader: fragmentShader(look, pass),
    side: look.twoSided ? DoubleSide : FrontSide,
    transparent: blended,
    // Faces come in their order, so three need not draw the backs first.
    forceSinglePass: true,
    depthWrite: !blended,
    // A ghost sits just behind a face that it agrees with, so it shows only where the two part.
    polygonOffset: pass === 'ghost',
    polygonOffsetFactor: 2,
    polygonOffsetUnits: 64,
  });
}
