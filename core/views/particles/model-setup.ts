import { IDENTITY, identity, rotate, translationOf } from '../../base/math/affine';
import { subtract } from '../../base/math/vector';
import { type Animation, TICKS_PER_SECOND } from '../../model/animation';
import type { Locator, Model } from '../../model/model';
import { animationShortName, bedrockBoneNames } from '../../pack/bedrock/names';
import { BEDROCK_RULES, serverRules } from '../../particles/engine/rules';
import { locatorsOf, timelinesOf, timelinesOnJava } from '../../server/effects/keys';
import type { Trace } from '../../server/trace';
import { loadJava } from '../java-client';
import { animationAt, animationNamed, servedAnimation } from '../playback/animations';
import { definitionOf } from '../playback/bedrock';
import { createPlayback } from '../playback/create';
import type { PlayRequest, View } from '../playback/playback';
import { standPose } from '../playback/stance';
import { traceOf } from '../playback/traces';
import type { Preview } from '../preview';
import { bundleEffects, serverEffects, sourceEffects } from './effects';
import { bodyOf, KeyBindings, type LocatorSeat } from './key-bindings';
import type { ParticleSetup } from './scene';
import { followControllers, followTrace } from './timing';

/** The effects of a model that stands in the world. */
export function modelSetup(view: View, preview: Preview, playRequest: PlayRequest, seed: number): ParticleSetup {
  const trace = traceOf(preview, playRequest, seed);
  const setup = { java: onJava, bedrock: onBedrock, blockbench: inBlockbench }[view](preview, trace, playRequest);
  const playback = setup.bindings.followsBones ? createPlayback(view, preview, playRequest, seed) : undefined;
  const origin = identity();
  return {
    ...setup,
    body: bodyOf(preview.served),
    place(time) {
      playback?.seek(time);
      standPose(origin, IDENTITY, trace.at(Math.floor(time)));
      setup.bindings.place(origin, playback?.serverPose?.() ?? playback?.pose ?? []);
    },
  };
}

/** The served animations that a play request can reach. Keys of the others are not worth compiling. */
function playable(preview: Preview, playRequest: PlayRequest): Animation[] {
  if (playRequest.kind === 'scenario') return preview.served.animations;
  const { base, action } = traceOf(preview, playRequest).at(0);
  return [base, action].flatMap((playing) => playing?.animation ?? []);
}

function onJava(preview: Preview, trace: Trace, playRequest: PlayRequest): ParticleSetup {
  const { served, effects, settings } = preview;
  const timelines = timelinesOnJava({ bones: served.bones, animations: playable(preview, playRequest) }, effects);
  const bindings = new KeyBindings(timelines, seatsOf(served));
  return {
    rules: serverRules(settings.server),
    effects: serverEffects(effects.effects, { files: loadJava(preview).files, modelId: served.id }),
    bindings,
    timing: followTrace(trace, bindings, !settings.server.filmicMode),
  };
}

function inBlockbench(preview: Preview, trace: Trace, playRequest: PlayRequest): ParticleSetup {
  const { source, effects } = preview;
  const alone = playRequest.kind === 'animation' ? playRequest.index : undefined;
  const original = (served: Animation): Animation | undefined =>
    alone !== undefined && served === servedAnimation(preview, alone)
      ? animationAt(source, alone)
      : animationNamed(source, served.name);
  const animations = playable(preview, playRequest).flatMap((served) => original(served) ?? []);
  const bindings = new KeyBindings(timelinesOf({ bones: source.bones, animations }, effects), seatsOf(source));
  return {
    rules: BEDROCK_RULES,
    effects: sourceEffects(effects.effects),
    bindings,
    timing: followTrace(trace, bindings, false, original),
  };
}

function onBedrock(preview: Preview, trace: Trace, playRequest: PlayRequest): ParticleSetup {
  const entity = definitionOf(preview);
  const bundle = bundleEffects(preview, entity?.effects);
  const animations = playable(preview, playRequest).map(
    ({ name }) => [name, entity?.animations.get(animationShortName(name))] as const,
  );
  const posed = new Map(bedrockBoneNames(preview.served).map((name, index) => [name, index]));
  const seats = (entity?.bones ?? []).flatMap((bone) =>
    bone.locators.map((locator) => [locator.name, seatOf(locator, posed.get(bone.name)!, bone.origin)] as const),
  );
  const bindings = new KeyBindings(
    new Map(animations.map(([name, json]) => [name, bundle.keysOf(json?.particle_effects)])),
    new Map(seats),
  );
  const loops = animations.flatMap(([name, json]) =>
    json?.loop === true ? [[name, Math.round((json.animation_length ?? 0) * TICKS_PER_SECOND)] as const] : [],
  );
  return {
    rules: BEDROCK_RULES,
    effects: bundle.effects,
    bindings,
    // One animation on its own repeats, or does not, as the studio asks and whatever its loop mode.
    timing:
      playRequest.kind === 'scenario'
        ? followControllers(trace, bindings, new Map(loops))
        : followTrace(trace, bindings, false, ({ name }) => name),
  };
}

function seatsOf(model: Model): Map<string, LocatorSeat> {
  return new Map([...locatorsOf(model)].map(([name, at]) => [name, seatOf(at, at.bone, model.bones[at.bone]!.origin)]));
}

function seatOf(
  { position, rotation }: Pick<Locator, 'position' | 'rotation'>,
  bone: number,
  pivot: Locator['position'],
): LocatorSeat {
  return { bone, toBone: rotate(translationOf(subtract(position, pivot)), ...rotation) };
}
