import * as v from 'valibot';
import { type ImageSize, pngSize } from '../../files/png/size';
import { forwards } from '../../model/flipbook';
import { type PackFiles, resourcePath } from '../../pack/layout';
import type { MeshTexture } from './mesh';
import { packJson } from './pack-json';
import type { Strip } from './strip';

const Positive = v.pipe(v.number(), v.minValue(1));

const MetadataSchema = v.object({
  animation: v.object({
    frametime: v.optional(Positive, 1),
    width: v.optional(Positive),
    height: v.optional(Positive),
    interpolate: v.optional(v.boolean(), false),
    frames: v.optional(v.array(v.union([v.number(), v.object({ index: v.number(), time: v.optional(Positive) })])), []),
  }),
});

/** The textures that a set of Java models use, each read once. */
export class JavaTextures {
  readonly list: MeshTexture[] = [];
  readonly #indices = new Map<string, number>();

  constructor(private readonly files: PackFiles) {}

  /** The place in `list` of the texture with this resource id. */
  indexOf(id: string): number {
    if (!this.#indices.has(id)) this.#indices.set(id, this.list.push(this.#read(id)) - 1);
    return this.#indices.get(id)!;
  }

  #read(id: string): MeshTexture {
    const path = resourcePath('textures', id);
    const png = this.files[path];
    const size = png && pngSize(png);
    if (!size) return {};
    const metadata = packJson(this.files, `${path}.mcmeta`, MetadataSchema);
    return { png, strip: metadata && stripOf(metadata, size) };
  }
}

function stripOf({ animation }: v.InferOutput<typeof MetadataSchema>, image: ImageSize): Strip {
  // Frames are square unless a size is given; the side that is then left out is the image's.
  const square = animation.width || animation.height ? undefined : Math.min(image.width, image.height);
  const columns = Math.max(1, Math.floor(image.width / (animation.width ?? square ?? image.width)));
  const rows = Math.max(1, Math.floor(image.height / (animation.height ?? square ?? image.height)));
  const stepOf = (entry: (typeof animation.frames)[number]): Strip['steps'][number] =>
    typeof entry === 'number'
      ? stepOf({ index: entry })
      : { frame: entry.index, ticks: entry.time ?? animation.frametime };
  const listed = animation.frames.map(stepOf).filter(({ frame }) => frame >= 0 && frame < columns * rows);
  const steps = listed.length > 0 ? listed : forwards(columns * rows).map(stepOf);
  return { columns, rows, steps, interpolates: animation.interpolate };
}
