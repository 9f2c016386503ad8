import { textOf } from '../../files/text';
import { BUNDLE, type PackFiles, bundlePaths, jsonBytes } from '../../pack/layout';
import { type ImageReader, hasArea, isClear } from './images';

interface EntityFile {
  'minecraft:client_entity': { description: { textures: Record<string, string> } };
}

interface GeometryFile {
  'minecraft:geometry': [
    { description: { texture_width: number; texture_height: number }; bones: { cubes?: Cube[] }[] },
  ];
}

interface Cube {
  size: number[];
  uv: Record<string, Face>;
}

interface Face {
  uv: [number, number];
  uv_size: [number, number];
}

/** A model's entity without the faces that show in none of its images. */
export function trimBedrock(id: string, files: PackFiles, readImage: ImageReader): PackFiles {
  const paths = bundlePaths(id);
  if (!files[paths.entity]) return files;
  const entity = JSON.parse(textOf(files[paths.entity]!)) as EntityFile;
  const textures = Object.values(entity['minecraft:client_entity'].description.textures);
  const images = textures.map((path) => readImage(files[`${BUNDLE}${path}.png`]));
  const geometry = JSON.parse(textOf(files[paths.geometry]!)) as GeometryFile;
  const [{ description, bones }] = geometry['minecraft:geometry'];

  const shows = ({ uv: [u, v], uv_size: [across, down] }: Face): boolean =>
    images.some((image) => {
      if (!image) return true;
      const scale = [image.width / description.texture_width, image.height / description.texture_height];
      const corners = [u, v, u + across, v + down].map((at, i) => at * scale[i % 2]!);
      return !isClear(image, corners);
    });
  for (const bone of bones) {
    const cubes = bone.cubes?.flatMap((cube) => {
      const faces = Object.entries(cube.uv).filter(([side, face]) => hasArea(side, cube.size) && shows(face));
      return faces.length > 0 ? [{ ...cube, uv: Object.fromEntries(faces) }] : [];
    });
    bone.cubes = cubes?.length ? cubes : undefined;
  }
  return { ...files, [paths.geometry]: jsonBytes(geometry) };
}
