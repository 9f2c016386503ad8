import { groupBy } from '#core/base/group';
import type { RunningEffect } from '#core/particles/engine/running-effect';
import type { World } from '#core/particles/engine/world';
import { bundleIdentifier, type ImportedEffect } from '#core/server/effects/imported';
import type { View } from '#core/views/playback/playback';
import type { Preview } from '#core/views/preview';

export interface MeterReading extends Pick<RunningEffect, 'name' | 'seen' | 'limitMet'> {
  packetsPerSecond: number;
}

/** Lets the inspector read the particles that the panes are playing. */
class Meters {
  #connected = $state.raw<{ view: View; preview: Preview; world: World }[]>([]);
  #steps = $state(0);

  /** Gives the function that disconnects it. */
  connect(view: View, preview: Preview, world: World): () => void {
    this.#connected = [...this.#connected, { view, preview, world }];
    return () => (this.#connected = this.#connected.filter((other) => other.world !== world));
  }

  stepped(): void {
    this.#steps++;
  }

  /** Reactive. Gives nothing while no pane shows that view. */
  read(
    view: View,
    preview: Preview,
    wanted: (effect: RunningEffect) => boolean = () => true,
  ): MeterReading[] | undefined {
    void this.#steps;
    const playing = this.#connected.findLast((other) => other.view === view && other.preview === preview);
    if (!playing) return undefined;
    // Java may play one effect as several baked copies.
    const effects = groupBy(playing.world.runningEffects.filter(wanted), ({ authoredName }) => authoredName);
    return [...effects].map(([name, copies]) => ({
      name,
      seen: copies.reduce((sum, { seen }) => sum + seen, 0),
      limitMet: copies.find(({ limitMet }) => limitMet)?.limitMet,
      packetsPerSecond: copies
        .flatMap(({ recentPackets }) => [...recentPackets])
        .reduce((sum, packets) => sum + packets),
    }));
  }

  /** One effect's, on each edition. */
  readEffect(effect: ImportedEffect, preview: Preview): Partial<Record<'java' | 'bedrock', MeterReading>> {
    const inBundle = bundleIdentifier(preview.served.id, effect);
    return {
      java: this.read('java', preview, ({ authoredName }) => authoredName === effect.name)?.[0],
      bedrock: this.read('bedrock', preview, (running) => running.effect.identifier === inBundle)?.[0],
    };
  }
}

export const meters = new Meters();
