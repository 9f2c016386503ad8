import { BEDROCK, BOTH, JAVA, type CatalogueEntry } from '../entry';

export const ANIMATION_CODES = {
  'timeline-malformed': {
    severity: 'error',
    editions: BOTH,
    bakeable: true,
    title: 'A track is malformed',
    explanation:
      'The server abandons a track that has an unknown interpolation or a time that is not a number, so that bone stays still.',
  },
  'track-bone-missing': {
    severity: 'warning',
    editions: BOTH,
    bakeable: true,
    title: 'A track names no bone',
    explanation:
      'The server finds a track’s bone by its exact name, where Blockbench uses a hidden id. After a rename the track can keep the old name, and is then skipped.',
  },
  'keyframe-channel-unknown': {
    severity: 'warning',
    editions: BOTH,
    title: 'A key is on an unknown channel',
    explanation:
      'Bones are keyed on rotation, position and scale, and effects on particle, sound and timeline. A key on any other channel comes from a Blockbench plugin or a typing mistake, and neither edition plays it.',
  },
  'keyframe-not-a-number': {
    severity: 'warning',
    editions: BOTH,
    bakeable: true,
    title: 'A key is not a plain number',
    explanation:
      'The server does not evaluate Molang in keys. It reads anything but a plain number as 0, on scale too.',
    faults: {
      molang: 'The server does not run a key’s Molang',
      typo: 'A key is neither a number nor Molang',
    },
  },
  'keyframe-data-ignored': {
    severity: 'warning',
    editions: BOTH,
    bakeable: true,
    title: 'The server ignores part of an animation',
    explanation:
      'Post values, a plugin’s easing, global rotation, quaternion interpolation, blend weights and Anim Time Update shape the motion in the editor, and the server reads none of them. Baking solves all but the easing and the time update.',
    faults: {
      'post-value': 'The server ignores a key’s post value',
      'global-rotation': 'The server ignores global rotation',
      quaternion: 'The server ignores quaternion interpolation',
      'blend-weight': 'The server ignores a blend weight',
      easing: 'The server ignores a plugin’s easing',
      'time-update': 'The server ignores Anim Time Update',
    },
  },
  'keyframe-shadowed': {
    severity: 'info',
    editions: BOTH,
    bakeable: true,
    title: 'Two keys share a time',
    explanation:
      'Of two keys at the same time on one channel, Blockbench plays the first in the file and the server the last. Pasting keys twice makes such pairs.',
  },
  'curve-approximated': {
    severity: 'info',
    editions: BOTH,
    bakeable: true,
    title: 'Curves are approximated',
    explanation:
      'The server plays smooth and Bézier keys as a fixed ease between two keys, and takes a segment’s type from the key that ends it. The motion passes through the same keys by another path.',
  },
  'rest-rotation-multiplied': {
    severity: 'info',
    editions: JAVA,
    bakeable: true,
    title: 'A turned bone is animated about another axis',
    explanation:
      'Blockbench and Bedrock add a key’s angles to the bone’s rest angles. The server multiplies the two rotations, which gives another pose on Java unless they share an axis.',
  },
  'scale-distorts': {
    severity: 'info',
    editions: JAVA,
    bakeable: true,
    title: 'Uneven or negative scale',
    explanation:
      'The server reads a bone’s angles without dividing out its scale, so a turned bone that is scaled unevenly points the wrong way on Java. An entity cannot be sheared or mirrored either.',
  },
  'final-pose-unreached': {
    severity: 'info',
    editions: BOTH,
    bakeable: true,
    title: 'The last pose is never shown',
    explanation:
      'The server’s last frame is one tick before the end, so a key at the very end is approached and never reached. Key the pose one tick earlier. An animation of no length has no frames, so its pose is never shown either.',
  },
  'animation-delay-ignored': {
    severity: 'info',
    editions: BOTH,
    bakeable: true,
    title: 'A start or loop delay is ignored',
    explanation: 'Neither Blockbench nor the server plays one. Releases from 2.13 on say so in the console.',
  },
  'effect-track-ignored': {
    severity: 'info',
    editions: BOTH,
    title: 'Sound and timeline keys are ignored',
    explanation: 'From the effects track the server imports only particles. Play sounds from a Lua script or a plugin.',
  },
  'animation-name-clash': {
    severity: 'warning',
    editions: BOTH,
    title: 'Two animations have one name',
    explanation:
      'The later one replaces the earlier. From FreeMinecraftModels 2.15, two names that differ only in letter case are one name on Bedrock, where both play at once.',
    faults: {
      same: 'A later animation replaces an earlier one',
      case: 'Names that differ only in case play together on Bedrock',
    },
  },
  'bedrock-too-many-animations': {
    severity: 'error',
    editions: BEDROCK,
    title: 'More animations than Bedrock can switch',
    explanation:
      'Each animation takes one bit of an entity property. A property holds 24, or 19 from FreeMinecraftModels 2.16, and an entity has at most 32, which makes 768 animations or 608. The last four of 24 bits lie outside the range that ResourcePackManager gives a property, so their animations probably never play; that is a warning.',
    faults: {
      'no-property': 'No property is left for an animation',
      'out-of-range': 'An animation’s bit is outside its property’s range',
    },
  },
  'state-name-case': {
    severity: 'warning',
    editions: BOTH,
    title: 'A state’s name is not in lower case',
    explanation: 'Only spawn, idle, walk, attack and death, in lower case, play by themselves.',
  },
  'no-start-state': {
    severity: 'info',
    editions: BOTH,
    title: 'Nothing plays at first',
    explanation:
      'A model starts in spawn or idle. With neither, it stands still until a script or a plugin plays something.',
  },
  'walk-without-idle': {
    severity: 'warning',
    editions: BOTH,
    title: 'There is a walk but no idle',
    explanation:
      'Only idle starts walk, and walk ends by asking for idle. Without it the model neither starts nor stops walking by itself.',
  },
  'loop-mode-differs': {
    severity: 'warning',
    editions: BEDROCK,
    title: 'A state loops differently on Bedrock',
    explanation:
      'Java always loops idle and walk and never loops spawn, attack or death. Bedrock follows the loop mode set in Blockbench.',
  },
  'bake-value-assumed': {
    severity: 'warning',
    editions: BOTH,
    title: 'Baking had to assume a value',
    explanation:
      'A baked animation is the same every time. What an expression reads from the game, such as the entity’s speed, is taken as Blockbench previews it: its placeholder, or 0. Random numbers are drawn once.',
  },
  'bake-drift-remains': {
    severity: 'warning',
    editions: JAVA,
    title: 'Some drift is left after baking',
    explanation:
      'A Java entity can be moved, turned and scaled, but not sheared or mirrored, and the server misreads the angles of one whose three scales all differ. No rewriting of the model gets round that.',
  },
  'ik-unresolved': {
    severity: 'warning',
    editions: BOTH,
    bakeable: true,
    title: 'An IK chain is not found',
    explanation:
      'The server needs a null object inside a group, with both a source and a target that it can connect. Otherwise the chain does not move.',
  },
  'ik-java-only': {
    severity: 'warning',
    editions: BOTH,
    bakeable: true,
    title: 'IK does not play as in Blockbench',
    explanation:
      'For Java players the server solves a chain its own way, from joints that are not the bones’ pivots. Bedrock players get no IK, so they see a difference only where the chain bends in Blockbench.',
  },
} satisfies Record<string, CatalogueEntry>;
