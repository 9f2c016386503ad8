// The one neutral document: plain data that readers make, steps change and writers consume.
// Lengths are pixels, angles are degrees, and points are in Blockbench's axes, before any rotation.
import { type Vec3, ZERO } from '../base/math/vector';
import type { Animation } from './animation';
import type { MeshElement } from './mesh-element';

export interface Model {
  id: string;
  file: string;
  /** 3, 4 or 5. It decides the signs of keys: see `keySigns`. */
  formatMajor: number;
  /** Blockbench's `model_format`, such as `free`, `bedrock` or `java_block`. */
  format: string;
  /** Depth first, so parents come first. Bone 0 is the synthetic root, which holds the ungrouped elements. */
  bones: Bone[];
  /** The top-level `hitbox` group, which is not a bone. */
  hitbox?: Hitbox;
  /** Elements that the outliner does not list. Blockbench draws them at the root; the server never sees them. */
  unlistedCubes: Cube[];
  unsupportedElements: UnsupportedElement[];
  textures: Texture[];
  animations: Animation[];
  /** Blockbench's preview values for Molang names, one `name = expression` a line. */
  placeholders: string;
}

export interface Bone {
  name: string;
  uuid: string;
  /** An index into `bones`; −1 for the root. */
  parent: number;
  origin: Vec3;
  rotation: Vec3;
  /** False if this group or one above it has `export: false`. */
  exported: boolean;
  /** Its place in the order in which Blockbench poses groups. */
  fileOrder: number;
  cubes: Cube[];
  /** Absent when it has none. Each is among `unsupportedElements` too. */
  meshes?: MeshElement[];
  locators: Locator[];
  nullObjects: NullObject[];
}

export function emptyBone({
  name,
  uuid,
  parent,
  origin,
  fileOrder,
}: Pick<Bone, 'name' | 'uuid' | 'parent' | 'origin' | 'fileOrder'>): Bone {
  return {
    name,
    uuid,
    parent,
    origin,
    fileOrder,
    rotation: ZERO,
    exported: true,
    cubes: [],
    locators: [],
    nullObjects: [],
  };
}

export const SIDES = ['north', 'east', 'south', 'west', 'up', 'down'] as const;
export type Side = (typeof SIDES)[number];

export const FULL_LIGHT = 15;

export interface Cube {
  name: string;
  uuid: string;
  from: Vec3;
  to: Vec3;
  origin: Vec3;
  rotation: Vec3;
  inflate: number;
  stretch: Vec3;
  /** Only ever true in a Java block model. */
  rescale: boolean;
  /** Hidden cubes are still exported. */
  visible: boolean;
  exported: boolean;
  /** Whether the faces' UVs were worked out from box UV. */
  boxUv: boolean;
  /** From 1 to 15; absent when it does not glow. */
  lightEmission?: number;
  /** Lit alike on every side. */
  unshaded?: true;
  /** A face that the author removed is absent. */
  faces: Partial<Record<Side, Face>>;
}

/** u1, v1, u2, v2 from the top left. Reversed pairs flip the image. */
export type UvRect = readonly [number, number, number, number];

export interface Face {
  /** In the texture's UV units, not clamped. */
  uv: UvRect;
  /** An index into `textures`; absent when the face is untextured. */
  texture?: number;
  /** Clockwise: 0, 90, 180 or 270. */
  rotation: number;
}

export interface Locator {
  name: string;
  uuid: string;
  position: Vec3;
  rotation: Vec3;
  ignoresInheritedScale: boolean;
}

export interface NullObject {
  name: string;
  uuid: string;
  position: Vec3;
  /** Its place in the file's `elements`, which is the order in which Blockbench solves chains. */
  fileOrder: number;
  /** The uuid of a bone. */
  ikSource?: string;
  /** The uuid of a bone or a locator. */
  ikTarget?: string;
  locksTargetRotation: boolean;
}

export interface Hitbox {
  uuid: string;
  /** The group's first child, if that is a cube. */
  cube?: Cube;
  childCount: number;
  /** How many top-level groups have the name. This is the last. */
  groupCount: number;
}

export interface UnsupportedElement {
  name: string;
  type: string;
  bone: string;
  /** Whether players would see a cube in its place. */
  isShown: boolean;
}

export interface Texture {
  name: string;
  /** What a display model's `textures` call it: any text. Its position, if the file gives none. */
  id: string;
  /** Its name in the pack: cleaned, unique in the model, without `.png`. */
  packName: string;
  /** Absent when the embedded image cannot be read. */
  image?: TextureImage;
  /** The UV units across the image, or across one frame of a flipbook. */
  uvWidth: number;
  uvHeight: number;
  flipbook?: Flipbook;
  /** Absent for a plain texture. An emissive one's alpha is glow, not transparency: the lower, the brighter. */
  renderMode?: 'emissive' | 'additive';
  /** Whether Blockbench hides its faces from behind. */
  oneSided?: true;
  onServer: ServerTexture;
}

/** How the server reads a texture for its own pack. */
export interface ServerTexture {
  /** Whether it drops the texture for want of a size field. */
  rejected: boolean;
  /** How long it shows every frame of a flipbook. */
  frameTicks?: number;
  /** The size fields that it goes by. Without them it takes the image's size for the UV size. */
  declared?: { height: number; uvWidth: number; uvHeight: number };
}

export interface TextureImage {
  png: Uint8Array;
  width: number;
  height: number;
}

/** Frames are stacked from the top, each a whole number of rows. */
export interface Flipbook {
  frameCount: number;
  frameTicks: number;
  /** Absent when the frames play from first to last. */
  order?: number[];
  /** One for each frame in the order of play. Absent when all last `frameTicks`. */
  stepTicks?: number[];
  /** Whether Blockbench plays it faster than a frame a tick. */
  slowed?: true;
  interpolates: boolean;
}
