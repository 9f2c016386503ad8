import type { RunningEffect } from '#core/particles/engine/running-effect';
import type { World } from '#core/particles/engine/world';
import type { View } from '#core/views/playback/playback';
import type { Preview } from '#core/views/preview';

export interface MeterReading extends Pick<RunningEffect, 'name' | 'seen' | 'limitMet'> {
  identifier: string;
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
  read(view: View, preview: Preview): MeterReading[] | undefined {
    void this.#steps;
    const playing = this.#connected.findLast((other) => other.view === view && other.preview === preview);
    return playing?.world.runningEffects.map(({ name, effect, seen, limitMet, recentPackets }) => ({
      name,
      identifier: effect.identifier,
      seen,
      limitMet,
      packetsPerSecond: recentPackets.reduce((sum, packets) => sum + packets),
    }));
  }
}

export const meters = new Meters();
