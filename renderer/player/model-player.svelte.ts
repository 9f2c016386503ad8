import { untrack } from 'svelte';
import { boolean } from 'valibot';
import { type Animation, TICKS_PER_SECOND } from '#core/model/animation';
import type { Place } from '#core/problems/problem';
import type { Scenario } from '#core/server/scenario';
import type { PlayRequest } from '#core/views/playback/playback';
import { traceOf } from '#core/views/playback/traces';
import type { Preview } from '#core/views/preview';
import { Preference, type Shelf } from '../ui/preference.svelte';
import type { Clock } from '../viewport/clock.svelte';
import { firstShown, flipbookTicks, playRequestFor } from './played';
import type { Script } from './scripts/script';

const REST: PlayRequest = { kind: 'rest' };
const IN_HAND: Scenario = { kind: 'held', ticks: 60 * TICKS_PER_SECOND, events: [] };

/** Each is read in a reactive context. */
interface Surroundings {
  preview(): Preview | undefined;
  /** Changes when another model comes on stage, and not when this one is saved or renamed. */
  opening(): number | undefined;
  script(): Script;
  /** The state that animations are played on top of. */
  base?(): string | undefined;
  prefersStill(): boolean;
}

/** What the staged model is playing: its item in a hand, or else its script, or else an animation. */
export class ModelPlayer {
  readonly looping: Preference<boolean>;

  #choice = $state.raw<Pick<Animation, 'name' | 'index'> | 'rest'>();
  /** The subject that was put in a hand. */
  #held = $state<string>();
  #scriptLeftAt = 0;

  readonly preview = $derived.by(() => this.around.preview());
  readonly script = $derived.by(() => this.around.script());
  /** Each new subject plays from its start. */
  readonly #subject = $derived.by(() => `${this.around.opening()}\n${this.script.scenario && this.script.file}`);
  readonly inHand = $derived(this.#held === this.#subject);
  readonly playsScript = $derived(!this.inHand && this.script.isPlayed);
  /** Whether the script is set aside, and has something to come back to. */
  readonly canResume = $derived(
    !this.playsScript && (this.script.file !== undefined || (this.script.scenario?.events.length ?? 0) > 0),
  );

  readonly animations = $derived(this.preview?.source.animations ?? []);
  readonly scenario = $derived(this.inHand ? IN_HAND : this.playsScript ? this.script.scenario : undefined);
  /** Absent at rest and in a scenario. A choice goes by name, so it outlasts a reload that reorders the animations. */
  readonly animation = $derived.by(() => {
    const choice = this.#choice;
    if (this.inHand || this.playsScript || choice === 'rest') return undefined;
    const named = this.animations.filter(({ name }) => name === choice?.name);
    return named.find(({ index }) => index === choice?.index) ?? named[0] ?? firstShown(this.animations);
  });
  /** The state under the animation. That state itself plays alone. */
  readonly base = $derived.by(() => {
    const base = this.around.base?.();
    return this.animation && this.animation.name !== base ? base : undefined;
  });
  readonly playRequest = $derived.by((): PlayRequest => {
    if (this.scenario) return { kind: 'scenario', scenario: this.scenario };
    if (!this.animation) return REST;
    return playRequestFor(this.preview!, this.animation, this.looping.value, this.base);
  });

  constructor(
    readonly clock: Clock,
    private readonly around: Surroundings,
    shelf?: Shelf,
  ) {
    this.looping = new Preference('stage.looping', boolean(), true, shelf);
  }

  /** Keeps the clock in step with what there is to play. Call it once, in an effect root. */
  follow(): void {
    let started: string | undefined;
    $effect.pre(() => {
      this.#fitClock();
      if (this.#subject === started) return;
      started = this.#subject;
      untrack(() => this.#start());
    });
  }

  /** Shows an animation from its start, or without one the rest pose. */
  choose(animation: Pick<Animation, 'name' | 'index'> | undefined): void {
    this.#switchTo(0, () => {
      this.script.isPlayed = false;
      this.#choice = animation ? { name: animation.name, index: animation.index } : 'rest';
    });
  }

  /** Goes back to the script, where it was left unless a tick is given. */
  resume(tick = this.playsScript ? this.clock.tick : this.#scriptLeftAt): void {
    this.#switchTo(tick, () => (this.script.isPlayed = true));
  }

  toggleHand(): void {
    const { inHand, script } = this;
    this.#switchTo(0, () => {
      if (script.scenario?.kind === 'held') script.isPlayed = !script.isPlayed;
      else if (!inHand) this.#held = this.#subject;
    });
  }

  /** Changes the script, and keeps the playhead. */
  rewrite(scenario: Scenario, isDraft = false): void {
    this.script.write(scenario, isDraft);
    this.#fitClock();
  }

  /** Shows a place's animation, and stops at its time if it has one. */
  goTo({ animation: name, time }: Pick<Place, 'animation' | 'time'>): void {
    const animation = this.animations.find((candidate) => candidate.name === name);
    if (!animation) return;
    this.choose(animation);
    if (time !== undefined && Number.isFinite(time)) this.clock.stopAt(Math.round(time * TICKS_PER_SECOND));
  }

  /** What comes next plays, unless the user had paused. */
  #switchTo(tick: number, change: () => void): void {
    const { clock } = this;
    const { ended } = clock;
    if (this.playsScript) this.#scriptLeftAt = clock.tick;
    this.#held = undefined;
    change();
    this.#fitClock();
    clock.seek(tick);
    if (ended && !clock.ended) clock.play();
  }

  #start(): void {
    if (this.#choice === 'rest') this.#choice = undefined;
    this.#held = undefined;
    this.#scriptLeftAt = 0;
    this.clock.seek(0);
    if (this.around.prefersStill()) this.clock.pause();
    else this.clock.play();
  }

  #fitClock(): void {
    const { preview, playRequest } = this;
    const length = preview ? traceOf(preview, playRequest).length : 0;
    const looping = length === 0 || (playRequest.kind === 'animation' && playRequest.looping);
    const span = length || (preview ? flipbookTicks(preview) : 0);
    untrack(() => this.clock.setSpan(span, looping));
  }
}
