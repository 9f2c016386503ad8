import { untrack } from 'svelte';
import { prefersReducedMotion } from 'svelte/motion';
import { boolean } from 'valibot';
import type { Preview } from '#core/convert/conversion';
import { ticksOf } from '#core/mesh/strip';
import { type Animation, durationInTicks, TICKS_PER_SECOND } from '#core/model/animation';
import type { Programme } from '#core/playback/playback';
import { traceOf } from '#core/playback/programme';
import type { Place } from '#core/problems/problem';
import type { Scenario } from '#core/server/scenario';
import { preview } from '../project/preview.svelte';
import { selection, type Visit } from '../project/selection.svelte';
import { Preference } from '../ui/preference.svelte';
import { Clock } from './clock.svelte';
import { meshOf } from './meshes';

const REST: Programme = { kind: 'rest' };

/** What the selected model is playing. */
class Player {
  readonly clock = new Clock();
  readonly looping = new Preference('stage.looping', boolean(), true);

  #choice = $state.raw<Pick<Animation, 'name' | 'index'> | 'rest'>();
  #scenario = $state.raw<{ file: string | undefined; scenario: Scenario }>();

  readonly animations = $derived(preview.current?.source.animations ?? []);
  readonly scenario = $derived(this.#scenario?.file === preview.file ? this.#scenario?.scenario : undefined);
  /** Absent at rest and in a scenario. A choice goes by name, so it outlasts a reload that reorders the animations. */
  readonly animation = $derived.by(() => {
    const choice = this.#choice;
    if (this.scenario || choice === 'rest') return undefined;
    const named = this.animations.filter(({ name }) => name === choice?.name);
    return named.find(({ index }) => index === choice?.index) ?? named[0] ?? opening(this.animations);
  });
  readonly programme = $derived.by((): Programme => {
    if (this.scenario) return { kind: 'scenario', scenario: this.scenario };
    return this.animation ? { kind: 'animation', index: this.animation.index, looping: this.looping.value } : REST;
  });

  constructor() {
    let visited: Visit | undefined;
    $effect.root(() => {
      $effect.pre(() => {
        if (preview.file !== undefined) untrack(() => this.#start());
      });
      $effect.pre(() => this.#fitClock());
      $effect.pre(() => {
        const { visit } = selection;
        if (visit === visited || visit?.file !== preview.file) return;
        visited = visit;
        if (visit) untrack(() => this.goTo(visit.place));
      });
    });
  }

  /** Shows an animation from its start, or without one the rest pose. It plays unless the user had paused. */
  choose(animation: Pick<Animation, 'name' | 'index'> | undefined): void {
    const { ended } = this.clock;
    this.#scenario = undefined;
    this.#choice = animation ? { name: animation.name, index: animation.index } : 'rest';
    this.#fitClock();
    this.clock.seek(0);
    if (ended) this.clock.play();
  }

  /** Keeps the playhead, so a scenario that is being recorded can be given again with each new event. */
  playScenario(scenario: Scenario | undefined): void {
    this.#scenario = scenario && { file: preview.file, scenario };
    untrack(() => this.#fitClock());
  }

  /** Shows a place's animation, and stops at its time if it has one. */
  goTo({ animation: name, time }: Pick<Place, 'animation' | 'time'>): void {
    const animation = this.animations.find((candidate) => candidate.name === name);
    if (!animation) return;
    this.choose(animation);
    if (time !== undefined && Number.isFinite(time)) this.clock.stopAt(Math.round(time * TICKS_PER_SECOND));
  }

  #start(): void {
    if (this.#choice === 'rest') this.#choice = undefined;
    this.clock.seek(0);
    if (prefersReducedMotion.current) this.clock.pause();
    else this.clock.play();
  }

  #fitClock(): void {
    const { current } = preview;
    const { programme } = this;
    const length = current ? traceOf(current, programme).length : 0;
    const looping = length === 0 || (programme.kind === 'animation' && programme.looping);
    const span = length || (current ? flipbookTicks(current) : 0);
    untrack(() => this.clock.setSpan(span, looping));
  }
}

function opening(animations: readonly Animation[]): Animation | undefined {
  const moving = animations.filter((animation) => durationInTicks(animation) > 0);
  return moving.find(({ name }) => /(^|[^a-z])idle$/i.test(name)) ?? moving[0];
}

/** Flipbooks play on a model that is otherwise still. */
function flipbookTicks(shown: Preview): number {
  return Math.max(0, ...meshOf('java', shown)!.textures.map(({ strip }) => (strip ? ticksOf(strip) : 0)));
}

export const player = new Player();
