// Fixes to the outliner.
import { isZero } from '../../base/math/vector';
import { ANCHOR_PREFIX } from '../../checks/bones';
import { clashing } from '../../checks/check';
import { type JsonObject, isObject } from '../../files/json';
import { readList, readText } from '../../files/json-values';
import type { Bone, Cube, Model } from '../../model/model';
import { clean, isHeadName, isHitboxName, isNameTagName, isShownName } from '../../model/names';
import { plural, quote } from '../../problems/wording';
import { type SourceChange, type Remedy, forAll } from '../remedy';
import { animationParts, appendTo, groupParts, setField, setNumbers, trackParts, uuidFrom } from './parts';
import type { ModelFixer } from './subject';

/** Gives out names that the server can tell from every bone's, and that no stray track would attach to. */
function freeBoneNames({ bones, animations }: Model): (wanted: string) => string {
  const known = new Set(bones.map(({ uuid }) => uuid));
  const strays = animations.flatMap(({ tracks }) => tracks.filter(({ uuid }) => !known.has(uuid)));
  const taken = new Set([...bones, ...strays].map(({ name }) => clean(name)));
  const lastNumber = new Map<string, number>();
  return (wanted) => {
    let [name, number] = [wanted, lastNumber.get(clean(wanted)) ?? 1];
    while (taken.has(clean(name))) name = `${wanted}_${++number}`;
    lastNumber.set(clean(wanted), number);
    taken.add(clean(name));
    return name;
  };
}

/** Renames bones, by index, with their tracks. A name that is taken gets a number. */
export function renamingBones(model: Model, wanted: ReadonlyMap<number, string>, choice?: string): Remedy[] {
  // Groups with one uuid are one entry in `groups`.
  const twins = new Set(clashing(model.bones.slice(1), ({ uuid }) => uuid));
  const renames = [...wanted].filter(([bone]) => model.formatMajor < 5 || !twins.has(model.bones[bone]!));
  if (renames.length === 0) return [];

  function changes(json: JsonObject): SourceChange[] {
    const freeName = freeBoneNames(model);
    const byBone = new Map(
      renames.map(([index, base]) => {
        const name = freeName(base);
        const group = groupParts(json)[index]!.holderOf('name');
        return [
          model.bones[index]!,
          { name, change: setField(group, 'name', name, 'Name of a bone, and of its tracks') },
        ];
      }),
    );
    const firstWith = (keyOf: (bone: Bone) => string): Map<string, Bone> =>
      new Map(model.bones.toReversed().map((bone) => [keyOf(bone), bone]));
    const [byUuid, byName] = [firstWith(({ uuid }) => uuid), firstWith(({ name }) => name.toLowerCase())];
    for (const track of animationParts(json).flatMap(trackParts)) {
      if (track.isEffects || track.json.name === undefined) continue;
      // Blockbench gives a track whose bone has gone to a bone of its name.
      const isOfBone = (track.json.type ?? 'bone') === 'bone';
      const bone = byUuid.get(track.uuid) ?? (isOfBone && byName.get(readText(track.json.name).toLowerCase()));
      const renamed = bone && byBone.get(bone);
      if (renamed) renamed.change.edits.push({ action: 'set', path: [...track.path, 'name'], value: renamed.name });
    }
    return [...byBone.values()].map(({ change }) => change);
  }
  return [{ choice, changes }];
}

export const numberLaterBones: ModelFixer = (_, { model, release }) => {
  const tags = release.onBoneClash === 'model-refused' ? model.bones.filter(({ name }) => isNameTagName(name)) : [];
  const seen = new Set(tags.map(({ name }) => clean(ANCHOR_PREFIX + name)));
  const wanted = new Map<number, string>();
  model.bones.forEach(({ name, cubes }, index) => {
    // A name that hides cubes only when it is exact would show them once it has a number.
    const wouldShow = cubes.length > 0 && !isShownName(name) && isShownName(`${name}_2`);
    if (seen.has(clean(name))) wanted.set(index, wouldShow ? `b_${name}` : name);
    seen.add(clean(name));
  });
  return renamingBones(model, wanted);
};

export const dropGaze: ModelFixer = (_, { model }) => {
  const heads = [...model.bones.entries()].filter(([, { name }]) => isHeadName(name) && name.length > 2);
  const wanted = new Map(heads.map(([index, { name }]) => [index, name.slice(2)]));
  return renamingBones(model, wanted, 'Take h_ off the name, and do without the gaze');
};

function grouping(model: Model, cubes: readonly Cube[]): Remedy[] {
  const uuids = new Set(cubes.map(({ uuid }) => uuid).filter(Boolean));
  if (uuids.size === 0) return [];
  function changes(json: JsonObject): SourceChange[] {
    const name = freeBoneNames(model)('ungrouped');
    const uuid = uuidFrom([name, ...uuids].join());
    const [group, children] = [{ name, uuid, origin: [0, 0, 0] }, [...uuids]];
    const removals = readList(json.outliner).flatMap((child, index) =>
      uuids.has(readText(isObject(child) ? child.uuid : child))
        ? ({ action: 'remove', path: ['outliner', index] } as const)
        : [],
    );
    const additions =
      model.formatMajor >= 5
        ? [appendTo(json, 'groups', group), appendTo(json, 'outliner', { uuid, children })]
        : [appendTo(json, 'outliner', { ...group, children })];
    const edits = [...removals, ...additions];
    return [{ what: `Group of ${plural(uuids.size, 'cube')}`, after: quote(name), edits }];
  }
  return [{ changes }];
}

export const groupLooseCubes: ModelFixer = (_, { model }) => grouping(model, model.bones[0]!.cubes);
export const groupUnlistedCubes: ModelFixer = (_, { model }) => grouping(model, model.unlistedCubes);

export const clearUnseenRotations: ModelFixer = ({ places }, { model }) => {
  const names = new Set(places.map(({ bone }) => bone));
  const turned = [...model.bones.entries()].filter(([, { name, rotation }]) => names.has(name) && !isZero(rotation));
  return forAll(turned, ([index, { name }], json) =>
    setNumbers(groupParts(json)[index]!.holderOf('rotation'), 'rotation', [0, 0, 0], `Rotation of ${quote(name)}`),
  );
};

/** Only a hitbox that is right in every other way. Under a turned group, it would move in the editor. */
export const liftHitbox: ModelFixer = (_, { model: { bones, hitbox } }) => {
  const nested = [...bones.entries()].filter(([, { name }]) => isHitboxName(name));
  if (hitbox || nested.length !== 1) return [];
  const [index, { cubes, locators, nullObjects, parent }] = nested[0]!;
  if (cubes.length !== 1 || locators.length + nullObjects.length > 0 || bones[index + 1]?.parent === index) return [];
  const isTurned = (at: number): boolean => at > 0 && (!isZero(bones[at]!.rotation) || isTurned(bones[at]!.parent));
  const lift = (json: JsonObject): SourceChange[] => [
    {
      what: 'Place of the hitbox group',
      before: `in ${quote(bones[parent]!.name)}`,
      after: 'at the top level',
      edits: [{ action: 'move', path: groupParts(json)[index]!.node.path, to: ['outliner'] }],
    },
  ];
  return [{ choice: isTurned(parent) ? 'Move the hitbox to the top level' : undefined, changes: lift }];
};
