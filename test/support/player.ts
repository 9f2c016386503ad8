// The stage's stores, put together as the window does, round a selection that the test makes.
import { flushSync } from 'svelte';
import { onTestFinished, vi } from 'vitest';
import { ModelPlayer } from '../../renderer/player/model-player.svelte';
import { Recordings } from '../../renderer/player/scripts/recordings.svelte';
import { ScenarioFile } from '../../renderer/player/scripts/scenario-file.svelte';
import { Recorder } from '../../renderer/states/recorder.svelte';
import { Clock } from '../../renderer/viewport/clock.svelte';
import { Frames } from './frames';
import { preview } from './host';
import { animationOf, modelOf } from './models';
import { inEffectRoot, reactive } from './reactive.svelte';

/** Stands in for `localStorage`. */
export function shelfOf(stored = {}) {
  return { getItem: (key) => stored[key] ?? null, setItem: (key, text) => (stored[key] = text) };
}

/** `onDisk` is its text as it was last saved. */
export function documentOf(file, text) {
  const document = reactive({ file, text, state: {}, onDisk: text });
  document.draft = (next) => (document.text = next);
  document.save = (next = document.text) => (document.onDisk = document.text = next);
  return document;
}

const MOB = modelOf({ animations: ['idle', 'walk', 'attack'].map((name) => animationOf(name)) });

/** It opens on `a.bbmodel`. */
export function stageOf({ shelf = shelfOf(), prefersStill = false } = {}) {
  const selected = reactive({ root: '/models', model: undefined, opening: 0, preview: undefined, document: undefined });
  const [frames, refuse, offerUndo] = [new Frames(), vi.fn(), vi.fn()];
  const recordings = new Recordings(() => ({ root: selected.root, model: selected.model }), shelf);
  const file = new ScenarioFile(() => selected.document, refuse);
  const around = {
    preview: () => selected.preview,
    opening: () => selected.opening,
    script: () => (file.file === undefined ? recordings : file),
    prefersStill: () => prefersStill,
  };
  const player = new ModelPlayer(new Clock(frames), around, shelf);
  player.clock.onMove(vi.fn());
  onTestFinished(inEffectRoot(() => player.follow()));

  const select = (fields) => flushSync(() => Object.assign(selected, fields));
  const openModel = (model, shown = preview(MOB)) =>
    select({ model, opening: selected.opening + 1, preview: shown, document: undefined });
  openModel('a.bbmodel');

  const recorder = new Recorder(player, recordings, offerUndo);
  return { player, clock: player.clock, recorder, recordings, frames, refuse, offerUndo, select, openModel };
}

/** Each event that plays, as `tick type`. */
export const eventsIn = ({ scenario }) => scenario?.events.map(({ tick, type }) => `${tick} ${type}`);
