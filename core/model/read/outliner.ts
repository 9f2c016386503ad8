import { multiplied, ZERO } from '../../base/math/vector';
import { isObject, type JsonObject } from '../../files/json';
import { readFlag, readKeyword, readList, readObjects, readText, readVector } from '../../files/json-values';
import { LIMITS } from '../../files/limits';
import { quote } from '../../problems/wording';
import { checkLimit } from '../check-limit';
import { type Bone, emptyBone, type Hitbox, type Model } from '../model';
import { isHitboxName, isShownName, ROOT_BONE } from '../names';
import { readCube } from './cube';
import { readMesh } from './mesh';
import { isOlderThan, noteGaps, type ReadContext } from './reading';

export type Outline = Pick<Model, 'bones' | 'hitbox' | 'unlistedCubes' | 'unsupportedElements'>;

interface Listed {
  json: JsonObject;
  fileOrder: number;
}

/** Joins the outliner's tree with the flat lists of elements and, from format 5, of groups. */
export function readOutliner(document: JsonObject, reading: ReadContext): Outline {
  const elements = byUuid(document.elements ?? document.cubes);
  const groups = byUuid(document.groups);
  checkLimit(elements.size, LIMITS.cubes, 'elements');

  const root = emptyBone({ name: ROOT_BONE, uuid: '', parent: -1, origin: ZERO, fileOrder: -1 });
  const outline: Outline = { bones: [root], unlistedCubes: [], unsupportedElements: [] };
  const placed = new Set<Listed>();
  let placements = 0;

  function place(element: Listed, bone: Bone): void {
    checkLimit(++placements, LIMITS.cubes, 'elements');
    placed.add(element);
    const type = addElement(element, bone, reading);
    if (!type) return;
    const isShown = bone.exported && isShownName(bone.name) && readFlag(element.json.export, true);
    outline.unsupportedElements.push({ name: readText(element.json.name, type), type, bone: bone.name, isShown });
  }

  function readHitbox(group: JsonObject): Hitbox {
    const children = readList(group.children);
    const holder = { ...emptyBone(root), name: readText(group.name) };
    // Breadth first, so that all its elements count as listed however deep they lie.
    const queue = [...children];
    for (const child of queue) {
      const element = elements.get(readText(child));
      if (element) place(element, holder);
      else if (isObject(child)) readList(child.children).forEach((inner) => queue.push(inner));
    }
    const cube = holder.cubes[0]?.uuid === children[0] ? holder.cubes[0] : undefined;
    const groupCount = (outline.hitbox?.groupCount ?? 0) + 1;
    return { uuid: readText(group.uuid), childCount: children.length, groupCount, ...(cube && { cube }) };
  }

  function visit(children: unknown, parent: number, depth: number): void {
    checkLimit(depth, LIMITS.outlinerDepth, 'nested groups');
    for (const child of readList(children)) {
      const uuid = readText(isObject(child) ? child.uuid : child);
      const element = elements.get(uuid);
      if (element) place(element, outline.bones[parent]!);
      if (element || !isObject(child)) continue;

      const listed = groups.get(uuid);
      const group = { ...child, ...listed?.json, children: child.children };
      if (parent === 0 && isHitboxName(nameOfGroup(group))) {
        outline.hitbox = readHitbox(group);
        continue;
      }
      const index = outline.bones.length;
      checkLimit(index, LIMITS.bones, 'groups');
      const bone = readGroup(group, parent, listed?.fileOrder ?? index, reading);
      bone.exported &&= outline.bones[parent]!.exported;
      outline.bones.push(bone);
      visit(child.children, index, depth + 1);
    }
  }

  visit(document.outliner, 0, 0);
  const unlisted = { ...root, cubes: outline.unlistedCubes };
  for (const element of elements.values()) if (!placed.has(element)) place(element, unlisted);
  if (unlisted.meshes) root.meshes = unlisted.meshes;
  return outline;
}

function byUuid(list: unknown): Map<string, Listed> {
  return new Map(
    readObjects(list).map((json, fileOrder) => [readText(json.uuid, `#${fileOrder}`), { json, fileOrder }]),
  );
}

const nameOfGroup = (group: JsonObject): string => readText(group.name, 'group');

function readGroup(group: JsonObject, parent: number, fileOrder: number, reading: ReadContext): Bone {
  const name = nameOfGroup(group);
  const what = (): string => `group ${quote(name)}`;
  noteGaps(reading, [group.origin, group.rotation], what, { bone: name });
  const rotation = readVector(group.rotation, what);
  return {
    ...emptyBone({ name, uuid: readText(group.uuid), parent, origin: readVector(group.origin, what), fileOrder }),
    rotation: isOlderThan(reading, 3, 2) ? multiplied(rotation, [1, 1, -1]) : rotation,
    exported: readFlag(group.export, true),
  };
}

const NOT_CUBES = ['mesh', 'texture_mesh', 'billboard', 'spline', 'armature', 'armature_bone', 'bounding_box'];

/** Puts an element in its bone, or gives its type if no edition can show it. */
function addElement({ json, fileOrder }: Listed, bone: Bone, reading: ReadContext): string | undefined {
  const type = readKeyword(json.type, 'cube');
  const name = readText(json.name, type);
  const uuid = readText(json.uuid);
  const what = (): string => `${type} ${quote(name)}`;

  if (type === 'locator' || type === 'null_object') noteGaps(reading, [json.position], what, { bone: bone.name });
  if (type === 'locator') {
    const position = readVector(json.position ?? json.from, what);
    const rotation = readVector(json.rotation, what);
    bone.locators.push({
      name,
      uuid,
      position,
      rotation,
      ignoresInheritedScale: readFlag(json.ignore_inherited_scale),
    });
  } else if (type === 'null_object') {
    const [ikSource, ikTarget] = [readText(json.ik_source), readText(json.ik_target)];
    bone.nullObjects.push({
      name,
      uuid,
      position: readVector(json.position ?? json.from, what),
      fileOrder,
      ...(ikSource && { ikSource }),
      ...(ikTarget && { ikTarget }),
      locksTargetRotation: readFlag(json.lock_ik_target_rotation),
    });
  } else {
    if (!isObject(json.faces))
      reading.flaws.push({ kind: 'no-faces', reason: 'an element has no faces', place: { cube: name } });
    if (type === 'mesh') (bone.meshes ??= []).push(readMesh(json, reading));
    if (NOT_CUBES.includes(type) || !json.from || !json.to) return type === 'cube' ? 'cube without corners' : type;
    bone.cubes.push(readCube(json, reading));
  }
  return undefined;
}
