import { BEDROCK, BOTH, JAVA, type CatalogueEntry } from '../entry';

export const ANIMATION_CODES = {
  'timeline-malformed': {
    severity: 'error',
    editions: BOTH,
    bakeable: true,
    title: 'A track is malformed',
    explanation:
      'The server abandons a track that has an unknown interpolation or a time that is not a number, so that bone stays still. Releases after 2.12 do the same for a key that lacks an axis, and play nothing of an animation whose loop mode is unknown.',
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
      'Bones are keyed on rotation, position and scale, and effects on particle, sound and timeline. A key on any other channel comes from a Blockbench plugin or a typing mistake, and neither edition plays it. Releases after 2.12 drop the bone’s whole track for it, which is an error.',
  },
  'keyframe-not-a-number': {
    severity: 'warning',
    editions: BOTH,
    bakeable: true,
    title: 'The server cannot work out a key',
    explanation:
      'FreeMinecraftModels 2.10 runs no Molang in keys: it reads anything but a plain number as 0, on scale too. Newer releases run a small Molang, with the queries anim_time, life_time, modified_distance_moved and is_moving. Text that they cannot parse is 0, and so are other queries and Blockbench’s placeholders.',
    faults: {
      molang: 'The server does not run a key’s Molang',
      'molang-unsupported': 'The server cannot parse a key’s Molang',
      'value-missing': 'A key reads what the server does not supply',
      typo: 'A key is neither a number nor Molang',
    },
  },
  'keyframe-data-ignored': {
    severity: 'warning',
    editions: BOTH,
    bakeable: true,
    title: 'The server ignores part of an animation',
    explanation:
      'A plugin’s easing, global rotation, quaternion interpolation and Anim Time Update shape the motion in the editor, and the server reads none of them. FreeMinecraftModels 2.10 also ignores post values and blend weights; newer releases play both, if the weight is a plain number. Baking solves all but the easing and the time update.',
    faults: {
      'post-value': 'The server ignores a key’s post value',
      'global-rotation': 'The server ignores global rotation',
      quaternion: 'The server ignores quaternion interpolation',
      'blend-weight': 'The server ignores a blend weight',
      easing: 'The server ignores a plugin’s easing',
      'time-update': 'The server ignores Anim Time Update',
    },
  },
  'keyframe-read-differently': {
    severity: 'info',
    editions: BOTH,
    bakeable: true,
    title: 'The server reads a key differently',
    explanation:
      'A blank scale is 0 in Blockbench and 1 on the server. Blockbench’s smooth curve skips ahead after a key with two values, and the server’s does not. As a cause of drift, it also covers Molang that both run to other results, such as random numbers.',
    faults: {
      'blank-scale': 'A blank scale is 1 on the server',
      'smooth-after-jump': 'A smooth curve differs after a key with two values',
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
      'FreeMinecraftModels 2.10 plays smooth and Bézier keys as a fixed ease between two keys, and takes a segment’s type from the key that ends it. The motion passes through the same keys by another path. Newer releases follow Blockbench’s curves.',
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
    title: 'A scale does not show as in Blockbench',
    explanation:
      'A Java entity cannot be sheared, as a turned bone is under an unevenly scaled parent, and the server takes a scale of exactly −1 as 1. FreeMinecraftModels 2.10 also cannot mirror a bone, and points a turned one the wrong way if it is scaled unevenly.',
    faults: {
      uneven: 'Uneven or negative scale',
      shear: 'A bone cannot be sheared on Java',
      'minus-one': 'A scale of exactly −1 does not mirror',
    },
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
    explanation:
      'Only states play by themselves, and only in lower case. Every release has spawn, idle, walk and death. FreeMinecraftModels 2.10 also has attack. In its place 2.15 has long_idle, and 2.16 probably adds idle.long, ride, idle.ride, swim and idle.swim, which is unconfirmed.',
  },
  'no-start-state': {
    severity: 'info',
    editions: BOTH,
    title: 'Nothing plays at first',
    explanation:
      'A model starts in spawn or idle. With neither, it stands still until a script or a plugin plays something or, on releases after 2.12, until it walks. A prop or an item gets no such note: a model with a .yml, or one with no sign of a mob that has a display model, lies in a folder such as props, furniture or items, or opens and closes.',
  },
  'walk-without-idle': {
    severity: 'warning',
    editions: BOTH,
    title: 'There is a walk but no idle',
    explanation:
      'Walk ends by going back to idle, so without one the model never stops walking. On FreeMinecraftModels 2.10 it does not start by itself either.',
  },
  'loop-mode-differs': {
    severity: 'warning',
    editions: BEDROCK,
    title: 'A state loops differently on Bedrock',
    explanation:
      'Java always loops idle, walk and the states for riding and swimming, and never loops spawn, attack, death or the long idle. Bedrock follows the loop mode set in Blockbench.',
  },
  'bake-value-assumed': {
    severity: 'warning',
    editions: BOTH,
    title: 'Baking had to assume a value',
    explanation:
      'Baking leaves Molang live only where both editions run it alike. Anything else that an expression reads from the game, such as the entity’s speed, is taken as Blockbench previews it: its placeholder, or 0. Random numbers are drawn once.',
  },
  'bake-drift-remains': {
    severity: 'warning',
    editions: JAVA,
    title: 'Some drift is left after baking',
    explanation:
      'A Java entity can be moved, turned and scaled, but not sheared. FreeMinecraftModels 2.10 cannot mirror one either, and misreads the angles of one whose three scales all differ. No rewriting of the model gets round that.',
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
