import { CustomBlending, DoubleSide, FrontSide, type IUniform, OneFactor, ShaderMaterial, ZeroFactor } from 'three';
import type { ParticleMaterial } from '#core/particles/effect/effect';
import type { RunningEffect } from '#core/particles/engine/running-effect';
import type { View } from '#core/views/playback/playback';
import { LOOKS } from '../viewport/drawing/face-material';

interface Look {
  /** Anything with less alpha is not drawn. */
  leastAlpha: number;
  blends: boolean;
  writesDepth: boolean;
}

const ON_BEDROCK: Record<ParticleMaterial, Look> = {
  opaque: { leastAlpha: -1, blends: false, writesDepth: true },
  alpha: { leastAlpha: 0.002, blends: false, writesDepth: true },
  blend: { leastAlpha: 0.002, blends: true, writesDepth: false },
  add: { leastAlpha: 0.002, blends: true, writesDepth: false },
};

/** A sprite is an item like any other, whatever the effect's material. */
const ON_JAVA: Look = { leastAlpha: LOOKS.java.leastAlpha, blends: true, writesDepth: true };

/** Light covers nothing. Three's own additive blending adds alpha too, which is a black square on a clear ground. */
const ADDS_LIGHT = {
  blending: CustomBlending,
  blendDst: OneFactor,
  blendSrcAlpha: ZeroFactor,
  blendDstAlpha: OneFactor,
};

const VERTEX_SHADER = /* glsl */ `
  attribute vec3 centre, right, up;
  attribute vec4 tint, rect;
  centroid varying vec2 corner;
  flat varying vec4 quadTint, quadRect;

  void main() {
    corner = position.xy;
    quadTint = tint;
    quadRect = rect;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(centre + position.x * right + position.y * up, 1.0);
  }
`;

/** A plain dot stands in for one of the game's own textures, which we do not have. */
const fragmentShader = ({ leastAlpha, blends }: Look, hasImage: boolean): string => /* glsl */ `
  uniform sampler2D image;
  uniform float light;
  centroid varying vec2 corner;
  flat varying vec4 quadTint, quadRect;

  void main() {
    vec2 uv = mix(quadRect.xy, quadRect.zw, 0.5 + vec2(0.4999, -0.4999) * corner);
    vec4 colour = quadTint * ${hasImage ? 'textureLod(image, uv, 0.0)' : 'vec4(vec3(1.0), step(length(corner), 0.8))'};
    if (colour.a < ${leastAlpha.toFixed(3)}) discard;
    gl_FragColor = vec4(colour.rgb * light, ${blends ? 'colour.a' : '1.0'});
  }
`;

export function effectMaterial(
  { effect, sprites, png }: RunningEffect,
  view: View,
  uniforms: Record<string, IUniform>,
): ShaderMaterial {
  const look = sprites ? ON_JAVA : ON_BEDROCK[effect.material];
  // A Java sprite has two faces. No particle material of Bedrock's turns culling off, though Blockbench's blending ones do.
  const showsBack = view === 'java' || (view === 'blockbench' && look.blends);
  return new ShaderMaterial({
    uniforms,
    vertexShader: VERTEX_SHADER,
    fragmentShader: fragmentShader(look, png !== undefined),
    side: showsBack ? DoubleSide : FrontSide,
    // Otherwise three draws the two sides of something that blends one after the other.
    forceSinglePass: true,
    transparent: look.blends,
    ...(!sprites && effect.material === 'add' && ADDS_LIGHT),
    depthWrite: look.writesDepth,
  });
}
