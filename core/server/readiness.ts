// What a model gives a mob that wears it.
import type { Vec3 } from '../base/math/vector';
import type { Model } from '../model/model';
import { isHeadName, isNameTagName, isSeatName } from '../model/names';
import type { ServerSettings } from '../settings/settings';
import { hitboxSize } from './posing/attachments';
import type { Release } from './release';

/** Something that a mob does, and the animation that then plays. */
export interface AnimationCue {
  label: string;
  /** The name that an author gives an animation for it. */
  name: string;
  plays?: string;
}

export interface Readiness {
  /** Whether its names suggest one. */
  isMob: boolean;
  /** In pixels. Absent without a hitbox group. */
  hitbox?: Vec3;
  /** Where its name shows: at a `tag_` bone, over its highest cube, or nowhere. */
  nameTag: 'bone' | 'above' | 'none';
  heads: number;
  seats: number;
  /** Only those that the release has. */
  states: AnimationCue[];
  /** As EliteMobs asks for them. */
  attacks: AnimationCue[];
}

/** Of two names for one state, the later wins. */
const STATE_NAMES = {
  Spawn: ['spawn'],
  Idle: ['idle'],
  Walk: ['walk'],
  Death: ['death'],
  'Long idle': ['long_idle', 'idle.long'],
  Swim: ['swim'],
  'Swim idle': ['idle.swim'],
  Ride: ['ride'],
  'Ride idle': ['idle.ride'],
};

const ATTACK_NAMES = { Melee: 'attack_melee', Ranged: 'attack_ranged' };

export const looksLikeMob = ({ animations, bones }: Model): boolean =>
  animations.some(({ name }) => /walk|attack|death/i.test(name)) || bones.some(({ name }) => isHeadName(name));

export function readinessOf(model: Model, release: Release, server: ServerSettings): Readiness {
  const count = (test: (name: string) => boolean): number => model.bones.filter(({ name }) => test(name)).length;
  return {
    isMob: looksLikeMob(model),
    ...(model.hitbox && { hitbox: hitboxSize(model) }),
    nameTag: count(isNameTagName) > 0 ? 'bone' : release.nameTagsOf(model).length > 0 ? 'above' : 'none',
    heads: count(isHeadName),
    seats: count(isSeatName),
    states: stateCues(model, release),
    attacks: Object.entries(ATTACK_NAMES).map(([label, name]) => {
      const machine = release.states.createMachine(model.animations, server, 0);
      const asked = [name, 'attack'].find((one) => machine.has(one));
      if (asked === undefined) return { label, name };
      machine.play(asked, { blend: false, loop: false });
      const { action, current } = machine.status();
      return { label, name, plays: action ?? current };
    }),
  };
}

function stateCues({ animations }: Model, { states }: Release): AnimationCue[] {
  const has = (name: string): boolean => animations.some((animation) => animation.name === name);
  return Object.entries(STATE_NAMES).flatMap(([label, spellings]) => {
    const [name, ...others] = spellings.filter((spelling) => states.loops.has(spelling));
    if (name === undefined) return [];
    // Without layers, only `idle` leads to `walk`.
    const isReached = name !== 'walk' || states.layered || has('idle');
    const plays = isReached ? [name, ...others].findLast(has) : undefined;
    return { label, name, ...(plays && { plays }) };
  });
}
