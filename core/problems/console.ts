import type { Code } from './catalogue';

/**
 * The words of each console message that stay the same whatever the model, and the causes that it can have.
 * A group takes the model's id or the file's name, where the message has one. It is optional, as a paste may be cut.
 */
const MESSAGES: [RegExp, ...Code[]][] = [
  [/(?:\bfile ([^!]{1,255}?) )?should not be in the models folder/gi, 'file-stray'],
  [/failed to parse model(?: ([^!]{1,255}))?/gi, 'server-rejects-file', 'file-unreadable', 'bone-name-clash'],
  [/failed to read model file/gi, 'file-unreadable', 'server-rejects-file'],
  [/has conflicting bone names/gi, 'bone-name-clash'],
  [/rejected normalized model ID collision/gi, 'model-id-clash'],
  [/\[FMM Items\] skipping/gi, 'item-skipped'],
  [
    /(?:missing '(?:meta|format_version)'|failed to parse format_version)(?:[a-z ]{1,20}model: ([\w.-]+))?/gi,
    'format-version-missing',
  ],
  [/failed to parse texture/gi, 'texture-unreadable'],
  [/(?:model ([\w.-]+) )?has a face which does not have a texture/gi, 'face-untextured'],
  [
    /(?:model ([\w.-]+) has an? )?(?:cube with no from position|invalid configuration for its cubes|invalid freefloating cube)/gi,
    'element-unsupported',
  ],
  [/(?:model ([\w.-]+) is )?too negative and would invert/gi, 'inflate-inverts'],
  [/(?:model ([\w.-]+) has a [a-z ]{1,40})?exceeds the maximum size/gi, 'bone-too-large'],
  [/could not decompose rotation angle(?:.{1,80}? for model name ([\w.-]+))?/gi, 'cube-rotation-unsupported'],
  [
    /(?:model ([\w.-]+) )?(?:(?:has )?more than one value defining a hitbox|(?:has a hitbox bone but )?no hitbox cube|has an invalid hitbox)/gi,
    'hitbox-invalid',
  ],
  [/IK chain in model(?: ([\w.-]+))?/gi, 'ik-unresolved'],
  [/failed to get bone(?:[^!]{1,300}? from model ([\w.-]+))?/gi, 'track-bone-missing'],
  [/failed to parse supposed number(?:.{1,2000}? for model ([\w.-]+))?/gi, 'keyframe-not-a-number'],
  [/failed to parse the keyframe expression/gi, 'keyframe-not-a-number'],
  [/malformed animation timeline(?: for model ([\w.-]+))?/gi, 'timeline-malformed'],
  [/skipping bedrock custom entity export(?: for ([\w.-]+))?/gi, 'model-untextured'],
  [/failed to process display model(?: JSON for ([\w.-]+))?/gi, 'display-model-invalid'],
  [
    /particle effect '.{0,300}?' used by animation(?: '.{0,300}?' in ([\w.-]+))?/gi,
    'particle-not-found',
    'particle-invalid',
    'particle-java-rejected',
  ],
  [/follows locator '/gi, 'particle-locator-missing'],
  [/which is not next to/gi, 'particle-texture-missing'],
  [/which Java players do not see yet/gi, 'particle-java-unsupported'],
];

export interface ConsoleMessage {
  /** The codes that explain it. */
  codes: Code[];
  /** The model's id or the file's name, if it gives one. */
  subject?: string;
}

/** The messages in text pasted from the server's console, whatever names and numbers are in it. */
export function consoleMessagesIn(text: string): ConsoleMessage[] {
  const line = text.replace(/\s+/g, ' ');
  return MESSAGES.flatMap(([words, ...codes]) =>
    [...line.matchAll(words)].map(([, subject]) => ({ codes, subject: subject?.replace(/[. ]+$/, '') })),
  );
}

export const codesForConsoleText = (text: string): Code[] => [
  ...new Set(consoleMessagesIn(text).flatMap(({ codes }) => codes)),
];
