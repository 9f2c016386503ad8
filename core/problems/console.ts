import type { Code } from './catalogue';

/** The words of each console message that stay the same whatever the model, and the causes that it can have. */
const MESSAGES: [RegExp, ...Code[]][] = [
  [/should not be in the models folder/i, 'file-stray'],
  [/failed to parse model/i, 'server-rejects-file', 'file-unreadable'],
  [/missing '(meta|format_version)'|failed to parse format_version/i, 'format-version-missing'],
  [/failed to parse texture/i, 'texture-unreadable'],
  [/has a face which does not have a texture/i, 'face-untextured'],
  [/cube with no from position|invalid configuration for its cubes|invalid freefloating cube/i, 'element-unsupported'],
  [/too negative and would invert/i, 'inflate-inverts'],
  [/exceeds the maximum size/i, 'bone-too-large'],
  [/could not decompose rotation angle/i, 'cube-rotation-unsupported'],
  [/more than one value defining a hitbox|no hitbox cube|has an invalid hitbox/i, 'hitbox-invalid'],
  [/IK chain in model/i, 'ik-unresolved'],
  [/failed to get bone/i, 'track-bone-missing'],
  [/failed to parse supposed number/i, 'keyframe-not-a-number'],
  [/malformed animation timeline/i, 'timeline-malformed'],
  [/skipping bedrock custom entity export/i, 'model-untextured'],
  [/failed to process display model/i, 'display-model-invalid'],
  [/particle effect '.{0,300}' used by animation/i, 'particle-not-found', 'particle-invalid', 'particle-java-rejected'],
  [/follows locator '/i, 'particle-locator-missing'],
  [/which is not next to/i, 'particle-texture-missing'],
  [/which Java players do not see yet/i, 'particle-java-unsupported'],
];

/** The codes that explain text pasted from the server's console, whatever names and numbers are in it. */
export function codesForConsoleText(text: string): Code[] {
  const line = text.replace(/\s+/g, ' ');
  return MESSAGES.flatMap(([words, ...codes]) => (words.test(line) ? codes : []));
}
