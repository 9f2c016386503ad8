import { picklist } from 'valibot';
import { runOf } from '#core/playback/programme';
import { type Action, type Carrier, CARRIERS, type Scenario } from '#core/server/scenario';
import { preview } from '../project/preview.svelte';
import { player } from '../stage/player.svelte';
import { Preference } from '../ui/preference.svelte';
import { emptyScenario, withAction, withoutEvent } from './recording';

/** Turns what the user does to the model into a scenario, which the stage plays as it grows. */
class Director {
  readonly #carrier = new Preference('states.carrier', picklist(CARRIERS), 'entity');

  readonly carrier = $derived(player.scenario?.kind ?? this.#carrier.value);
  /** Nothing while the stage plays a single animation. */
  readonly run = $derived(preview.current && player.scenario && runOf(preview.current, player.scenario));
  /** The tick on show. The playhead can rest just past the last one. */
  readonly tick = $derived(Math.min(player.clock.tick, (this.run?.length ?? 1) - 1));
  /** Where the next action goes. A tick that is playing has run already, and a paused one is shown again. */
  readonly nextTick = $derived(this.run ? player.clock.tick + Number(player.clock.playing) : 0);

  setCarrier(kind: Carrier): void {
    this.#carrier.value = kind;
    if (player.scenario) player.playScenario({ ...player.scenario, kind });
  }

  /** Creates the model afresh. */
  spawn(): void {
    this.replay(emptyScenario(this.carrier));
  }

  replay(scenario: Scenario): void {
    player.playScenario(scenario);
    player.clock.seek(0);
    player.clock.play();
  }

  act(action: Action): void {
    this.change((scenario, tick) => withAction(scenario, tick, action));
  }

  /** Changes the scenario at the playhead. It spawns the model if need be, and plays on if it had come to its end. */
  change(edit: (scenario: Scenario, tick: number) => Scenario): void {
    const { clock, scenario } = player;
    if (!scenario) return this.replay(edit(emptyScenario(this.carrier), 0));
    const { ended } = clock;
    player.playScenario(edit(scenario, this.nextTick));
    if (ended) clock.play();
  }

  forget(event: Action): void {
    if (player.scenario) player.playScenario(withoutEvent(player.scenario, event));
  }
}

export const director = new Director();
