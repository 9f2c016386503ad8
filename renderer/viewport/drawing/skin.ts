import { DataTexture, NearestFilter, Texture, Vector2, Vector4 } from 'three';
import type { MeshTexture } from '#core/views/faces/mesh';
import { sequencePlayer } from '#core/views/faces/sequence';
import { seekStrip, type Strip, type StripPosition } from '#core/views/faces/strip';
import type { View } from '#core/views/playback/playback';

type Rgb = NonNullable<MeshTexture['colour']>;

// A chequer of two colours stands in for a missing image: a quiet one in the editor, a loud one in the games.
const UNTEXTURED: readonly [Rgb, Rgb] = [
  [176, 184, 196],
  [150, 158, 172],
];
const MISSING: readonly [Rgb, Rgb] = [
  [0, 0, 0],
  [248, 0, 248],
];

/** One of a mesh's images on the GPU, with the uniforms that choose a flipbook's frame. */
export class Skin {
  readonly uniforms = {
    image: { value: null as Texture | null },
    frameSize: { value: new Vector2(1, 1) },
    /** The column and row of this frame, then of the next. */
    frameCells: { value: new Vector4() },
    frameMix: { value: 0 },
  };
  readonly ready: Promise<void>;

  readonly #strip: Strip | undefined;
  readonly #position: StripPosition = { frame: 0, nextFrame: 0, mix: 0 };
  readonly #placeAt: ((tick: number) => number) | undefined;
  /** One, or one for each place in a sequence. */
  #images: Texture[] = [];
  #disposed = false;

  constructor({ png, colour, strip, sequence }: MeshTexture, view: View) {
    this.#strip = strip;
    this.#placeAt = sequence && sequencePlayer(sequence);
    if (strip) this.uniforms.frameSize.value.set(1 / strip.columns, 1 / strip.rows);
    const standIn = colour ? ([colour, colour] as const) : view === 'blockbench' ? UNTEXTURED : MISSING;
    const pngs = sequence?.pngs ?? [png];
    const loading = new Map([...new Set(pngs)].map((each) => [each, load(each, standIn)]));
    this.ready = Promise.all(pngs.map((each) => loading.get(each)!)).then((images) => {
      this.#images = images;
      this.uniforms.image.value = images[0]!;
      if (this.#disposed) this.dispose();
    });
  }

  seek(tick: number): void {
    if (this.#placeAt) this.uniforms.image.value = this.#images[this.#placeAt(tick)] ?? null;
    if (!this.#strip) return;
    const { columns } = this.#strip;
    const { frame, nextFrame, mix } = seekStrip(this.#position, this.#strip, tick);
    const cells = this.uniforms.frameCells.value;
    cells.set(frame % columns, Math.floor(frame / columns), nextFrame % columns, Math.floor(nextFrame / columns));
    this.uniforms.frameMix.value = mix;
  }

  dispose(): void {
    this.#disposed = true;
    for (const texture of new Set(this.#images)) {
      texture.dispose();
      if (texture.image instanceof ImageBitmap) texture.image.close();
    }
  }
}

async function load(png: Uint8Array | undefined, standIn: readonly [Rgb, Rgb]): Promise<Texture> {
  const texture = (await decode(png)) ?? chequer(standIn);
  texture.magFilter = texture.minFilter = NearestFilter;
  texture.generateMipmaps = false;
  texture.needsUpdate = true;
  return texture;
}

/** The games take a PNG's numbers as they are, whatever colour profile it names. */
async function decode(png: Uint8Array | undefined): Promise<Texture | undefined> {
  if (!png) return undefined;
  const blob = new Blob([png as Uint8Array<ArrayBuffer>]);
  return createImageBitmap(blob, { premultiplyAlpha: 'none', colorSpaceConversion: 'none' }).then(
    (bitmap) => new Texture(bitmap),
    () => undefined,
  );
}

function chequer([a, b]: readonly [Rgb, Rgb]): Texture {
  return new DataTexture(Uint8Array.from([a, b, b, a].flatMap((texel) => [...texel, 255])), 2, 2);
}
