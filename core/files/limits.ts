/** Each is far above what real models need. Past one, a file is refused at once. */
export const LIMITS = {
  fileBytes: 128 * 2 ** 20,
  imageSide: 16_384,
  /** All of a model's textures together. */
  imagePixels: 8192 * 8192,
  textures: 2000,
  outlinerDepth: 256,
  bones: 10_000,
  cubes: 100_000,
  /** For compacting: the faces of a model's meshes, and the texels of the cut-outs that draw them. */
  meshFaces: 10_000,
  meshTexels: 4096 * 4096,
  animations: 2000,
  animationSeconds: 3600,
  /** Ticks times animated channels, over all of a model's animations. */
  sampledFrames: 10_000_000,
  /** About as many as fit in a file. */
  bakedKeys: 1_000_000,
  /** Ticks times bones, over all of a model's animations, for measuring drift. */
  measuredPoses: 20_000_000,
  /** Operations of Molang and IK, in playing each of a model's animations once. */
  posingWork: 200_000_000,
  /** Of JSON that is written again. A display model takes two levels for each group. */
  jsonDepth: 600,
  /** Settings, scenarios, types and data files. */
  dataBytes: 8 * 2 ** 20,
  dataDepth: 128,
  /** Of one kind in one such file. The rest are only counted. */
  dataFaults: 1000,
  /** Files and folders in a project. */
  projectFiles: 200_000,
  /** One merged pack, unpacked. */
  mergedBytes: 1024 * 2 ** 20,
  /** An earlier package to compare with, and the models in it that have to be unpacked. */
  earlierPackageBytes: 1024 * 2 ** 20,
} as const;
