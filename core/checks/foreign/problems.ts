import { type Problem, problem } from '../../problems/problem';
import { listed, quote } from '../../problems/wording';
import { ifAny, named, type PreparedModel } from '../check';
import { foreignConventions } from './conventions';

/** Animations come first: once the bones are converted, nothing may show where the model came from. */
export function foreignNames({ model }: PreparedModel): Problem[] {
  const { bones, animations, noEqual } = foreignConventions(model);
  const unplayed = animations.flatMap(({ name, candidates }) =>
    candidates.map((animation) => ({ animation: animation.name, detail: `could be ${quote(name)}` })),
  );
  const misnamed = bones.map(({ index, role }) => ({ bone: model.bones[index]!.name, detail: role }));
  const isDrawn = bones.some(({ index, name }) => /^[bm]_/.test(name) && model.bones[index]!.cubes.length > 0);
  const missed = noEqual.map(({ detail }) => detail!.replace(/^the timeline script.*/, 'a timeline script'));
  return [
    ...ifAny(unplayed, () =>
      problem('foreign-convention', model.file, {
        fault: 'animation',
        message: `This model was made for another engine. FreeMinecraftModels and EliteMobs never play ${named('animation', unplayed)} by themselves, and it has no ${listed(animations.map(({ name }) => quote(name)))}.`,
        fix: `Rename the animation that should play to ${listed(animations.map(({ name }) => quote(name)))}.`,
      }),
    ),
    ...ifAny(misnamed, () =>
      problem('foreign-convention', model.file, {
        fault: 'bone',
        message: `To ModelEngine or BetterModel, ${listed(misnamed.map(({ bone, detail }) => `${quote(bone)} is ${detail}`))}. FreeMinecraftModels sees an ordinary bone${isDrawn ? ', and draws the cubes that mark it' : ''}.`,
        fix: `Rename to ${listed(bones.map(({ name }) => quote(name)))}.`,
      }),
    ),
    ...ifAny(noEqual, () =>
      problem('foreign-convention', model.file, {
        fault: 'no-equal',
        message: `FreeMinecraftModels has no equal for what another engine gave this model: ${listed(missed, 6)}. Players see plain bones, and nothing else happens.`,
        fix: 'Do it from a script or a plugin, or do without it and mute this.',
      }),
    ),
  ];
}
