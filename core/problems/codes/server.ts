import { BOTH, type CatalogueEntry } from '../entry';

export const SERVER_CODES = {
  'server-model-missing': {
    severity: 'error',
    editions: BOTH,
    title: 'EliteMobs names a model that is not there',
    explanation:
      'A boss, NPC, wormhole, package or item that is in use names a model that neither the project nor the server has. The name must be the model’s id exactly: Fire Golem.bbmodel answers only to fire_golem.',
  },
  'server-animation-missing': {
    severity: 'warning',
    editions: BOTH,
    title: 'A boss or a script plays an animation that the model lacks',
    explanation: 'Nothing plays, and the server says nothing. Letter case counts.',
  },
  'mob-incomplete': {
    severity: 'info',
    editions: BOTH,
    title: 'A mob lacks something',
    explanation:
      'It is a note for a model that has a walk, and a warning for one that an EliteMobs boss wears. EliteMobs plays attack_melee or attack_ranged, or else attack. Up to 2.12 a name shows only on a bone whose name starts with tag_; later releases put it over the model without one.',
    faults: {
      hitbox: 'A mob has no hitbox',
      attack: 'A mob has no attack that is played',
      'name-tag': 'A mob has no name tag',
    },
  },
  'server-setting': {
    severity: 'warning',
    editions: BOTH,
    title: 'A setting of the server hides models or particles',
    explanation:
      'It is in the plugin’s config.yml. From 2.2.0 until 2.7.0, Bedrock players were sent no models unless that was switched on.',
  },
  'script-missing': {
    severity: 'error',
    editions: BOTH,
    title: 'A model’s script is not there',
    explanation:
      'A model’s .yml lists scripts by their exact file names, without folders. The server looks for them anywhere in the plugin’s scripts folder.',
  },
  'script-syntax': {
    severity: 'error',
    editions: BOTH,
    title: 'A Lua script has a syntax error',
    explanation: 'The server runs none of it. Scripts are Lua 5.2.',
  },
} satisfies Record<string, CatalogueEntry>;
