import type { Action, Carrier, Scenario } from '#core/server/scenario';
import { runOf } from '#core/views/playback/traces';
import type { ModelPlayer } from '../player/model-player.svelte';
import type { Recordings } from '../player/scripts/recordings.svelte';
import { emptyScenario, withAction, withoutEvent } from './recording';

/** Turns what the user does to the model into changes to the player's script, which plays as it grows. */
export class Recorder {
  readonly carrier = $derived.by(() => (this.player.scenario ?? this.player.script.scenario)?.kind ?? 'entity');
  /** Nothing while the stage plays a single animation. */
  readonly run = $derived.by(() => {
    const { preview, scenario } = this.player;
    return preview && scenario && runOf(preview, scenario);
  });
  /** The tick on show. The playhead can rest just past the last one. */
  readonly tick = $derived.by(() => Math.min(this.player.clock.tick, (this.run?.length ?? 1) - 1));
  /** Where the next action goes. A tick that is playing has run already, and a paused one is shown again. */
  readonly nextTick = $derived.by(() => (this.run ? this.player.clock.tick + Number(this.player.clock.playing) : 0));

  /** `offerUndo` is called when a recording gives way to another. */
  constructor(
    private readonly player: ModelPlayer,
    private readonly recordings: Pick<Recordings, 'backUp'>,
    private readonly offerUndo: (undo: () => void) => void,
  ) {}

  setCarrier(kind: Carrier): void {
    const { player } = this;
    player.rewrite({ ...(player.script.scenario ?? emptyScenario(kind)), kind });
    if (player.inHand) player.resume();
  }

  /** Creates the model afresh. That starts a new recording, or plays an open file from its start. */
  spawn(): void {
    this.replay(emptyScenario(this.carrier));
  }

  /** Makes a scenario the model's recording. An open file is never replaced, and plays again as it is. */
  replay(scenario: Scenario): void {
    if (this.player.script.file === undefined) this.#record(scenario);
    this.player.resume(0);
    this.player.clock.play();
  }

  act(action: Action): void {
    this.change((scenario, tick) => withAction(scenario, tick, action));
  }

  /**
   * Changes the script at the playhead. It spawns the model or goes back to the script if need be, and plays on if it
   * had come to its end. A drag makes drafts, and then calls `settle`.
   */
  change(edit: (scenario: Scenario, tick: number) => Scenario, isDraft = false): void {
    const { player } = this;
    const { clock, script } = player;
    if (player.inHand && script.file === undefined) {
      const { tick } = clock;
      this.#record(player.scenario!);
      player.resume(tick);
    } else if (player.canResume) player.resume();
    if (!player.scenario) return this.replay(edit(emptyScenario(this.carrier), 0));
    const { ended } = clock;
    player.rewrite(edit(player.scenario, this.nextTick), isDraft);
    if (ended && !clock.ended) clock.play();
  }

  settle(): void {
    this.player.script.settle?.();
  }

  forget(event: Action): void {
    if (this.player.scenario) this.player.rewrite(withoutEvent(this.player.scenario, event));
  }

  #record(scenario: Scenario): void {
    const undo = this.recordings.backUp();
    this.player.rewrite(scenario);
    if (undo) this.offerUndo(undo);
  }
}
