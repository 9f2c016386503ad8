import { BEDROCK, BOTH, JAVA, type CatalogueEntry } from '../entry';

export const PARTICLE_CODES = {
  'particle-not-found': {
    severity: 'error',
    editions: BOTH,
    title: 'A particle effect is not found',
    explanation:
      'The server looks for the effect’s file beside the model and in a particles folder there. Without it the keys do nothing.',
  },
  'particle-invalid': {
    severity: 'error',
    editions: BOTH,
    title: 'A particle file is broken',
    explanation: 'The server passes over a file that it cannot read, and reports the effect as not found.',
  },
  'particle-value-invalid': {
    severity: 'warning',
    editions: BOTH,
    title: 'A value in a particle file is of the wrong kind',
    explanation:
      'The value or its key means nothing to Bedrock, or not the same to both editions. Where it means nothing, the views and the pack use the default, but the server may refuse the whole effect.',
  },
  'particle-name-clash': {
    severity: 'warning',
    editions: BOTH,
    title: 'Two effects share a name in the pack',
    explanation:
      'The server puts names in lower case and replaces punctuation, and then asks for Java’s sprites by that name. For Bedrock it joins the model’s id and that name, so golem with ice_burst and golem_ice with burst clash too.',
  },
  'particle-child-missing': {
    severity: 'warning',
    editions: BEDROCK,
    title: 'An event’s effect is not found',
    explanation:
      'An event can start only an effect that is in the pack, or one of the game’s own. Diptych looks for it beside the effect that starts it, by the last part of its identifier.',
  },
  'particle-locator-missing': {
    severity: 'warning',
    editions: BOTH,
    title: 'A particle key names no locator',
    explanation: 'The effect plays at the model’s origin instead.',
  },
  'particle-texture-missing': {
    severity: 'warning',
    editions: BOTH,
    title: 'A particle’s texture is not found',
    explanation:
      'Java shows a plain white sprite in the effect’s colour. Bedrock keeps the path, which works only for the game’s own textures.',
  },
  'particle-java-unsupported': {
    severity: 'info',
    editions: JAVA,
    title: 'Java skips some components',
    explanation:
      'The server imitates an effect with sprites, and supports only part of what Bedrock does. Baking makes up for parametric motion and, if you choose, for an emitter that fills the entity.',
  },
  'particle-fade-lost': {
    severity: 'info',
    editions: JAVA,
    title: 'A particle does not fade on Java',
    explanation:
      'The server tints its sprites without alpha. If you choose, baking gives Java a copy of the effect that shrinks as it would have faded.',
  },
  'effect-drifts': {
    severity: 'warning',
    editions: JAVA,
    bakeable: true,
    title: 'Java sends an effect another way',
    explanation:
      'On a locator, or with only its position local, the server takes some of an effect’s axes the other way round from Blockbench, so a puff that falls there rises on Java. It also runs no script for a held item, and no parametric motion. No game client has confirmed these signs.',
  },
  'particle-java-rejected': {
    severity: 'warning',
    editions: JAVA,
    title: 'The server refuses an expression',
    explanation:
      'The server’s Molang is smaller than Bedrock’s. One expression that it cannot parse makes it pass over the whole effect, so Java players see nothing.',
  },
  'particle-capped': {
    severity: 'info',
    editions: JAVA,
    title: 'An effect meets a cap on Java',
    explanation:
      'The server limits the particles of one effect, the particles that one player sees, and the sprite variants of an effect.',
    faults: {
      count: 'An effect has fewer particles on Java',
      variants: 'An effect has fewer sprite variants on Java',
    },
  },
  'particle-never-plays': {
    severity: 'info',
    editions: BOTH,
    title: 'Nothing plays the particle keys',
    explanation:
      'Only states, attack and held items play unasked. Which names are states depends on the release. Other animations need a script or a plugin.',
  },
  'molang-syntax': {
    severity: 'error',
    editions: BOTH,
    title: 'A Molang expression does not parse',
    explanation: 'An expression in a particle file or a script has a mistake in it.',
  },
  'molang-unknown-query': {
    severity: 'warning',
    editions: BEDROCK,
    title: 'Molang reads a query that Bedrock does not have',
    explanation:
      'Bedrock probably refuses a whole file for one unknown query, so the pack has 0 in its place, which is what the server reads too.',
  },
  'held-display-missing': {
    severity: 'warning',
    editions: BOTH,
    title: 'A held item has no display model',
    explanation:
      'The display model, a .json beside the model, is the item’s look and places it in the hand. Without one, players see the plain material, Java puts particles at the bare hand, and Bedrock shows none. Fix writes one from the model.',
    faults: {
      unwritten: 'A held item has no display model',
      partial: 'An item has no display model, and parts that none can hold',
      unwritable: 'An item has no display model, and none can be written',
    },
  },
} satisfies Record<string, CatalogueEntry>;
