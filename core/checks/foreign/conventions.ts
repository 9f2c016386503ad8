// What a model holds that was meant for ModelEngine or BetterModel.
import type { Animation } from '../../model/animation';
import type { Bone, Model } from '../../model/model';
import type { Place } from '../../problems/problem';
import { quote } from '../../problems/wording';
import { movingAnimations } from '../../server/tracks';

export interface ForeignConventions {
  /** Bones that FreeMinecraftModels knows by another `name`. */
  bones: { index: number; name: string; role: string }[];
  /** Names that it plays and the model lacks, with the animations that could take each. */
  animations: { name: string; candidates: Animation[] }[];
  /** What it has no equal for. Each `detail` says what that is. */
  noEqual: Place[];
}

interface BoneRule {
  pattern: RegExp;
  role: string;
  /** What replaces the match. Absent where there is no equal. */
  prefix?: string;
  /** Whether the name alone shows another engine. Others, such as `l_arm`, count only beside one that does. */
  isTelling?: true | ((bone: Bone) => boolean);
}

const isEmpty = ({ cubes }: Bone): boolean => cubes.length === 0;

/** The first that matches counts. BetterModel reads a prefix in any case, and FreeMinecraftModels in lower case. */
const BONE_RULES: BoneRule[] = [
  { pattern: /^mount$/i, role: 'a seat', prefix: 'm_$&', isTelling: true },
  { pattern: /^mount_(?=\d+$|seat|driver|passenger)/i, role: 'a seat', prefix: 'm_', isTelling: true },
  { pattern: /^p_/, role: 'a seat', prefix: 'm_', isTelling: true },
  { pattern: /^s?p_/i, role: 'a seat', prefix: 'm_', isTelling: (bone) => isEmpty(bone) || /seat/i.test(bone.name) },
  { pattern: /^shadow$/i, role: 'a shadow’s size', prefix: 'b_$&', isTelling: true },
  { pattern: /^ob_/i, role: 'an extra hitbox', prefix: 'b_', isTelling: true },
  { pattern: /^B_/, role: 'an extra hitbox', prefix: 'b_' },
  { pattern: /^hi_/i, role: 'a head', prefix: 'h_', isTelling: true },
  { pattern: /^H_/, role: 'a head', prefix: 'h_', isTelling: ({ name }) => /head/i.test(name) },
  { pattern: /^(?!tag_)[mpMP]?[tT][aA][gG]_/, role: 'a name tag', prefix: 'tag_', isTelling: isEmpty },
  { pattern: /^p(head|body|[rl]arm|[rl]leg|hip|[rl]f[al])_/i, role: 'a player’s skin', isTelling: true },
  { pattern: /^(h_)?(p[hcw]|p[rl][al]|cape)_/i, role: 'a player’s skin' },
  { pattern: /^(i[rlh]|p?[rl]i)_/i, role: 'a held item' },
  { pattern: /^g_/, role: 'a ghost bone' },
  { pattern: /^l_(?=.*lea[sd])/, role: 'a leash' },
  { pattern: /^(seg|tl)_/, role: 'a trailing segment' },
];

const SCRIPT = /^\s*(mm:|(changeparent|partvis|partbright|tint|enchant|tag|changepart|remap|signal)\s*[{:])/im;
const OTHER_STATES = ['strafe', 'jump_start', 'jump', 'jump_end', 'hover', 'fly', 'idle_fly', 'walk_fly', 'damage'];

/** For each name that is played: those that would make it needless, and those that may stand for it. */
const STAND_INS = [
  { name: 'idle', played: /^idle$/i, foreign: /^(idle_fly|hover)$/ },
  { name: 'walk', played: /^walk$/i, foreign: /^(walk_fly|fly)$/ },
  { name: 'attack', played: /^attack(\.|$|_melee$|_ranged$)/i, foreign: /attack|melee/i },
];

const NONE: ForeignConventions = { bones: [], animations: [], noEqual: [] };

export function foreignConventions(model: Model): ForeignConventions {
  const matches = model.bones.flatMap((bone, index) => {
    const rule = BONE_RULES.find(({ pattern }) => pattern.test(bone.name));
    return rule ? { bone, index, ...rule } : [];
  });
  const scripts = model.animations.flatMap(({ name, otherEffectKeys }) =>
    otherEffectKeys
      .filter(({ channel, text }) => channel === 'timeline' && SCRIPT.test(text))
      .map(({ time, text }) => ({ animation: name, time, detail: `the timeline script ${quote(text)}` })),
  );
  const has = (name: string): boolean => model.animations.some((animation) => animation.name === name);
  const isForeign =
    scripts.length > 0 ||
    matches.some(({ bone, isTelling }) => isTelling === true || isTelling?.(bone)) ||
    ['idle_fly', 'walk_fly'].some(has) ||
    ['jump_start', 'jump_end'].every(has);
  if (!isForeign) return NONE;

  const moving = movingAnimations(model);
  const animations = STAND_INS.filter(({ played }) => !model.animations.some(({ name }) => played.test(name)))
    .map(({ name, foreign }) => ({ name, candidates: moving.filter((animation) => foreign.test(animation.name)) }))
    .filter(({ candidates }) => candidates.length > 0);
  const standsIn = new Set(animations.flatMap(({ candidates }) => candidates));
  const textures = new Set(model.textures.map(({ name }) => name));
  return {
    bones: matches.flatMap(({ bone, index, pattern, prefix, role }) =>
      // An empty bone has nothing to hide.
      !prefix || (prefix.startsWith('b_') && isEmpty(bone))
        ? []
        : { index, role, name: bone.name.replace(pattern, prefix) },
    ),
    animations,
    noEqual: [
      ...matches.flatMap(({ bone, prefix, role }) => (prefix ? [] : { bone: bone.name, detail: role })),
      ...scripts,
      ...moving
        .filter((animation) => OTHER_STATES.includes(animation.name) && !standsIn.has(animation))
        .map(({ name }) => ({ animation: name, detail: 'a state that plays by itself' })),
      ...[...textures]
        .filter((name) => /_e(\.png)?$/.test(name) && textures.has(name.replace(/_e(?=(\.png)?$)/, '')))
        .map((texture) => ({ texture, detail: 'a glow layer' })),
    ],
  };
}
