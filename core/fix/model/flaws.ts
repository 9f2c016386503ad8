// Writes down what Blockbench reads past, and the server does not. These are rare, so they look at the JSON at once.
import { readList, readObject, plainNumber, readKeyword, readText } from '../../files/json-values';
import { type JsonObject, isObject } from '../../files/json';
import { type Animation, restValue } from '../../model/animation';
import type { Flaw, FlawKind } from '../../model/flaws';
import { isMissing } from '../../model/read/keys';
import { quote } from '../../problems/wording';
import { INTERPOLATIONS } from '../../server/tracks';
import { surelyMeant } from '../near-miss';
import type { SourceChange, Remedy } from '../remedy';
import { animationsAt, setLoopMode } from './animations';
import { facePart } from './faces';
import { KEY_AXES, channelParts, interpolationOf } from './keys';
import {
  type JsonPart,
  animationParts,
  elementParts,
  groupParts,
  partsIn,
  setField,
  setNumbers,
  wholeOf,
} from './parts';
import type { FixSubject, ModelFixer } from './subject';

const remedyOf = (changes: SourceChange[]): Remedy[] => (changes.length > 0 ? [{ changes: () => changes }] : []);

/** It takes all the flaws of its kind. */
type Mender = (flaws: Flaw[], subject: FixSubject) => SourceChange[];

const eachAnimation =
  (mend: (animation: Animation, subject: FixSubject) => SourceChange): Mender =>
  (flaws, subject) =>
    flaws.map(({ animation }) => mend(subject.model.animations[animation!]!, subject));

function writeLoopMode(animation: Animation, { json, release }: FixSubject): SourceChange {
  const written = readKeyword(animationParts(json())[animation.index]!.json.loop);
  const meant = written.startsWith('hold') ? 'hold' : surelyMeant(written, ['once', 'loop', 'hold']);
  return setLoopMode(json(), animation, meant ?? (release.states.loops.get(animation.name) ? 'loop' : animation.loop));
}

function writeLength({ index, name, tracks, particleKeys }: Animation, { json }: FixSubject): SourceChange {
  const keys = [...tracks.flatMap((track) => Object.values(track.keys).flat()), ...particleKeys];
  const length = keys.reduce((last, { time }) => (time > last ? time : last), 0);
  return setField(animationParts(json())[index]!, 'length', length, `Length of ${quote(name)}`);
}

const addList =
  (list: string): Mender =>
  (_, { json }) =>
    isMissing(json()[list]) ? [setField(wholeOf(json()), list, [], `The list ${quote(list)}`)] : [];

const fillGaps: Mender = (_, { json }) => {
  const fill = (part: JsonPart, field: string, name: unknown, size = 3): SourceChange[] => {
    const list = part.json[field];
    if (!Array.isArray(list) || !(list.length < size || list.includes(null) || list.includes(''))) return [];
    const numbers = Array.from({ length: size }, (_, i) => plainNumber(list[i]) ?? 0);
    return [setNumbers(part, field, numbers, `The ${field} of ${quote(readText(name))}`)];
  };
  return [
    ...[...elementParts(json())].flatMap(([uuid, element]) => [
      ...['from', 'to', 'origin', 'rotation', 'position'].flatMap((field) => fill(element, field, element.json.name)),
      ...Object.keys(readObject(element.json.faces)).flatMap((side) =>
        fill(facePart(json(), uuid, side), 'uv', element.json.name, 4),
      ),
    ]),
    ...groupParts(json()).flatMap((group) =>
      ['origin', 'rotation'].flatMap((field) =>
        group ? fill(group.holderOf(field), field, group.holderOf('name').json.name) : [],
      ),
    ),
  ];
};

const numberTextures: Mender = (flaws, { model, json }) => {
  const cubes = new Map(model.bones.flatMap((bone) => bone.cubes).map((cube) => [cube.uuid, cube]));
  return flaws.flatMap(({ place: { cubeUuid = '', cube = '', face: side = '' } = {} }): SourceChange[] => {
    const face = facePart(json(), cubeUuid, side);
    const what = `Texture of the ${side} face of ${quote(cube)}`;
    if (face.json.texture === false)
      return [{ what, before: 'false', edits: [{ action: 'remove', path: [...face.path, 'texture'] }] }];
    const texture = Object.entries(cubes.get(cubeUuid)?.faces ?? {}).find(([name]) => name === side)?.[1].texture;
    return texture === undefined ? [] : [setField(face, 'texture', texture, what)];
  });
};

const MENDERS: Partial<Record<FlawKind, Mender>> = {
  'no-loop': eachAnimation(writeLoopMode),
  'unknown-loop': eachAnimation(writeLoopMode),
  'no-length': eachAnimation(writeLength),
  'no-textures': addList('textures'),
  'no-outliner': addList('outliner'),
  'coordinate-gap': fillGaps,
  'face-texture': numberTextures,
};

export const mendFatalFlaws: ModelFixer = (_, subject) =>
  remedyOf(
    Object.entries(MENDERS).flatMap(([kind, mend]) => {
      const flaws = subject.flaws.filter((flaw) => flaw.kind === kind);
      return flaws[0] && subject.release.flawCosts[flaws[0].kind] === 'model' ? mend(flaws, subject) : [];
    }),
  );

/** Blockbench plays an unknown interpolation as linear, and a missing axis at rest. A time cannot be guessed. */
export const mendTimeline: ModelFixer = (found, subject) =>
  remedyOf(
    animationsAt(found, subject.model).flatMap((animation) => {
      if (animation.lostTo) return writeLoopMode(animation, subject);
      return channelParts(subject.json(), animation).flatMap(({ channel, keys, label }) =>
        keys.flatMap((key) => {
          const [point] = partsIn(key, 'data_points');
          const gaps = KEY_AXES.filter((axis) => point && isMissing(point.json[axis]));
          const changes = gaps.map((axis) =>
            setField(point!, axis, restValue(channel), `${axis.toUpperCase()} of ${label(key)}`),
          );
          if (INTERPOLATIONS.has(interpolationOf(key))) return changes;
          const meant = surelyMeant(interpolationOf(key), INTERPOLATIONS) ?? 'linear';
          return [...changes, setField(key, 'interpolation', meant, `Interpolation of ${label(key)}`)];
        }),
      );
    }),
  );

/** Only format 5 lists `groups`. Its keys have other signs, so with animations the author has to look. */
export const writeFormatVersion: ModelFixer = (_, { model, json }) => {
  const writing = (version: string, choice?: string): Remedy => {
    const changes = (whole: JsonObject): SourceChange[] => [
      isObject(whole.meta)
        ? setField({ json: whole.meta, path: ['meta'] }, 'format_version', version, 'Format version')
        : setField(wholeOf(whole), 'meta', { format_version: version, model_format: model.format }, 'Format version'),
    ];
    return { choice, changes };
  };
  if (readList(json().groups).length === 0) return [writing('4.10')];
  if (model.animations.length === 0) return [writing('5.0')];
  return [writing('5.0', 'Format 5, as its groups suggest'), writing('4.10', 'Format 4, as it plays now')];
};
