/** What a client allows of an element's rotation. */
export type RotationRule = 'steps' | 'one-axis' | 'any';

export interface JavaVersion {
  name: string;
  packFormat: readonly [major: number, minor: number];
  rotation: RotationRule;
}

/** Oldest first. A new release is one more line. */
export const JAVA_VERSIONS: readonly JavaVersion[] = [
  { name: '1.21.4', packFormat: [46, 0], rotation: 'steps' },
  { name: '1.21.5', packFormat: [55, 0], rotation: 'steps' },
  { name: '1.21.6', packFormat: [63, 0], rotation: 'one-axis' },
  { name: '1.21.7', packFormat: [64, 0], rotation: 'one-axis' },
  { name: '1.21.8', packFormat: [64, 0], rotation: 'one-axis' },
  { name: '1.21.9', packFormat: [69, 0], rotation: 'one-axis' },
  { name: '1.21.10', packFormat: [69, 0], rotation: 'one-axis' },
  { name: '1.21.11', packFormat: [75, 0], rotation: 'any' },
  { name: '26.1', packFormat: [84, 0], rotation: 'any' },
  { name: '26.2', packFormat: [88, 0], rotation: 'any' },
  { name: '26.3', packFormat: [97, 1], rotation: 'any' },
];

/** Names are checked where they come in, so an unknown one here is a bug. */
export function javaVersion(name: string): JavaVersion {
  const version = JAVA_VERSIONS.find((candidate) => candidate.name === name);
  if (!version) throw new Error(`Unknown Minecraft version ${name}`);
  return version;
}

/** Whether an item model's texture may be an object, `{ sprite, force_translucent }`. */
export const readsTextureObjects = ({ packFormat }: JavaVersion): boolean =>
  packFormat[0] >= javaVersion('26.1').packFormat[0];
