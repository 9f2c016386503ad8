import { productOf, translationOf } from '../../base/math/affine';
import { countUpTo } from '../../base/math/search';
import { add, type Vec3 } from '../../base/math/vector';
import { textOf } from '../../files/text';
import { heldEffectsPath } from '../../pack/particles/paths';
import { type HeldEffectsJson, TO_ITEM } from '../../pack/particles/write-bundle-effects';
import { BEDROCK_RULES, serverRules } from '../../particles/engine/rules';
import { heldAnimation, locatorsOf, timelinesOf, timelinesOnJava } from '../../server/effects/keys';
import type { Scenario } from '../../server/scenario';
import type { Trace } from '../../server/trace';
import { loadJava } from '../java-client';
import type { View } from '../playback/playback';
import { runOf } from '../playback/traces';
import type { Preview } from '../preview';
import { bundleEffects, serverEffects, sourceEffects } from './effects';
import { displayOf, drawnItem, type Grip, thirdPersonItem } from './hand';
import { bodyOf, KeyBindings, type LocatorSeat } from './key-bindings';
import type { ParticleSetup } from './scene';
import { followTrace } from './timing';

/** Where an effect with no locator plays, in item pixels. */
const ITEM_CENTRE = translationOf([8, 8, 8]);

/** The effects of an item in a player's hand: at the server's estimate on Java, and elsewhere on the item itself. */
export function heldSetup(view: View, preview: Preview, scenario: Scenario, grip: Grip): ParticleSetup {
  const trace = runOf(preview, scenario);
  const setup = view === 'bedrock' ? onAttachable(preview, trace) : fromModel(view, preview, trace);
  const display = displayOf(preview.files, preview.served.id);
  const itemAt = followGrip(scenario, grip, (now) => {
    const item = (view === 'java' ? thirdPersonItem : drawnItem)(display, now);
    return { origin: productOf(item, ITEM_CENTRE), pose: [item] };
  });
  return {
    ...setup,
    body: bodyOf(preview.served),
    place(time) {
      const { origin, pose } = itemAt(time);
      setup.bindings.place(origin, pose);
    },
  };
}

/** Works something out for each way in which the holder stands during a scenario, and finds it by time. */
export function followGrip<Value>(
  { events }: Scenario,
  first: Grip,
  derive: (grip: Grip) => Value,
): (time: number) => Value {
  const ticks: number[] = [];
  const values = [derive(first)];
  let grip = first;
  for (const event of events.toSorted((a, b) => a.tick - b.tick)) {
    if (event.type !== 'sneak' && event.type !== 'look') continue;
    grip = event.type === 'sneak' ? { ...grip, sneaking: event.on } : { ...grip, yaw: event.yaw };
    ticks.push(event.tick);
    values.push(derive(grip));
  }
  return (time) => values[countUpTo(ticks, time)]!;
}

function fromModel(view: View, preview: Preview, trace: Trace): ParticleSetup {
  const { served, effects, settings } = preview;
  const isJava = view === 'java';
  const animation = heldAnimation(served, effects);
  const keys = (isJava ? timelinesOnJava : timelinesOf)(served, effects).get(animation!) ?? [];
  // The server runs no scripts for a held item.
  const played = isJava ? keys.map((key) => ({ ...key, script: '' })) : keys;
  const points = [...locatorsOf(served)].map(([name, { position }]) => [name, add(position, TO_ITEM)] as const);
  const bindings = new KeyBindings(new Map([[animation, played]]), seatsAt(points));
  return {
    rules: isJava ? serverRules(settings.server) : BEDROCK_RULES,
    effects: isJava
      ? serverEffects(effects.effects, { files: loadJava(preview).files, modelId: served.id })
      : sourceEffects(effects.effects),
    bindings,
    timing: followTrace(trace, bindings, isJava && !settings.server.filmicMode),
  };
}

/** Without the file that ResourcePackManager builds the attachable from, there is nothing to play. */
function onAttachable(preview: Preview, trace: Trace): ParticleSetup {
  const { itemId } = preview.effects;
  const bytes = itemId ? preview.files[heldEffectsPath(itemId)] : undefined;
  const json = bytes && (JSON.parse(textOf(bytes)) as HeldEffectsJson);
  const bundle = bundleEffects(preview, json?.effects);
  const bindings = new KeyBindings(
    new Map([['held', bundle.keysOf(json?.particle_effects)]]),
    seatsAt(Object.entries(json?.locators ?? {})),
  );
  return {
    rules: BEDROCK_RULES,
    effects: bundle.effects,
    bindings,
    timing: followTrace(trace, bindings, false, () => 'held'),
  };
}

const seatsAt = (points: readonly (readonly [string, Vec3])[]): Map<string, LocatorSeat> =>
  new Map(points.map(([name, point]) => [name, { bone: 0, toBone: translationOf(point) }]));
