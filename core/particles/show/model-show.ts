import { animationShortName, bedrockBoneNames } from '../../bedrock/names';
import type { Preview } from '../../convert/conversion';
import { hitboxSize } from '../../java/attachments';
import { loadJava } from '../../java/load';
import { IDENTITY, identity, rotate, translationOf } from '../../math/affine';
import { scaled, subtract } from '../../math/vector';
import { type Animation, TICKS_PER_SECOND } from '../../model/animation';
import type { Locator, Model } from '../../model/model';
import { animationAt, animationNamed, servedAnimation } from '../../playback/animations';
import { definitionOf } from '../../playback/bedrock';
import { createPlayback } from '../../playback/create';
import type { Programme, View } from '../../playback/playback';
import { traceOf } from '../../playback/programme';
import { standPose } from '../../playback/stance';
import type { Trace } from '../../server/trace';
import { BEDROCK_RULES, serverRules } from '../engine/rules';
import { locatorsOf, timelinesOf } from '../import/keys';
import { Cast, type LocatorSeat, PIXELS_PER_BLOCK } from './cast';
import { bundleEffects, serverEffects, sourceEffects } from './effects';
import type { Show } from './scene';
import { followControllers, followTrace } from './timing';

/** The effects of a model that stands in the world. */
export function modelShow(view: View, preview: Preview, programme: Programme, seed: number): Show {
  const trace = traceOf(preview, programme);
  const show = { java: onJava, bedrock: onBedrock, blockbench: inBlockbench }[view](preview, trace, programme);
  const playback = show.cast.followsBones ? createPlayback(view, preview, programme, seed) : undefined;
  const pose = playback?.pose ?? [];
  const origin = identity();
  return {
    ...show,
    body: scaled(hitboxSize(preview.served), 1 / PIXELS_PER_BLOCK),
    place(time) {
      playback?.seek(time);
      standPose(origin, IDENTITY, trace.at(Math.floor(time)));
      show.cast.place(origin, pose);
    },
  };
}

/** The served animations that a programme can reach. Keys of the others are not worth compiling. */
function playable(preview: Preview, programme: Programme): Animation[] {
  if (programme.kind === 'scenario') return preview.served.animations;
  const alone = programme.kind === 'animation' && servedAnimation(preview, programme.index);
  return alone ? [alone] : [];
}

function onJava(preview: Preview, trace: Trace, programme: Programme): Show {
  const { served, effects, settings } = preview;
  const timelines = timelinesOf({ bones: served.bones, animations: playable(preview, programme) }, effects);
  // The server's emitters always follow the model.
  for (const keys of timelines.values()) for (const key of keys) key.bindsToActor = true;
  const cast = new Cast(timelines, seatsOf(served));
  return {
    rules: serverRules(settings.server),
    effects: serverEffects(effects.effects, { files: loadJava(preview).files, modelId: served.id }),
    cast,
    beat: followTrace(trace, cast, !settings.server.filmicMode),
  };
}

function inBlockbench(preview: Preview, trace: Trace, programme: Programme): Show {
  const { source, effects } = preview;
  const original = ({ name }: Animation): Animation | undefined =>
    programme.kind === 'animation' ? animationAt(source, programme.index) : animationNamed(source, name);
  const animations = playable(preview, programme).flatMap((served) => original(served) ?? []);
  const cast = new Cast(timelinesOf({ bones: source.bones, animations }, effects), seatsOf(source));
  return {
    rules: BEDROCK_RULES,
    effects: sourceEffects(effects.effects),
    cast,
    beat: followTrace(trace, cast, false, original),
  };
}

function onBedrock(preview: Preview, trace: Trace, programme: Programme): Show {
  const entity = definitionOf(preview);
  const bundle = bundleEffects(preview, entity?.effects);
  const animations = playable(preview, programme).map(
    ({ name }) => [name, entity?.animations.get(animationShortName(name))] as const,
  );
  const posed = new Map(bedrockBoneNames(preview.served).map((name, index) => [name, index]));
  const seats = (entity?.bones ?? []).flatMap((bone) =>
    bone.locators.map((locator) => [locator.name, seatOf(locator, posed.get(bone.name)!, bone.origin)] as const),
  );
  const cast = new Cast(
    new Map(animations.map(([name, json]) => [name, bundle.keysOf(json?.particle_effects)])),
    new Map(seats),
  );
  const loops = animations.flatMap(([name, json]) =>
    json?.loop === true ? [[name, Math.round((json.animation_length ?? 0) * TICKS_PER_SECOND)] as const] : [],
  );
  return {
    rules: BEDROCK_RULES,
    effects: bundle.effects,
    cast,
    // One animation on its own repeats, or does not, as the studio asks and whatever its loop mode.
    beat:
      programme.kind === 'scenario'
        ? followControllers(trace, cast, new Map(loops))
        : followTrace(trace, cast, false, ({ name }) => name),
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
