// The window's stores, put together as it does, round a workspace whose answers the test gives in any order.
import { flushSync } from 'svelte';
import { onTestFinished, vi } from 'vitest';
import { proxyFor } from '#core/contract/channel';
import { defaultSettings } from '#core/settings/load';
import { createListeners } from '../../renderer/connection/listeners';
import { FileSelection } from '../../renderer/project/file-selection.svelte';
import { OpenProject } from '../../renderer/project/open-project.svelte';
import { SelectedPreview } from '../../renderer/project/selected-preview.svelte';
import { toasts } from '../../renderer/ui/toasts.svelte';
import { shelfOf } from './player';
import { reactive } from './reactive.svelte';

export const modelEntry = (file, fields = {}) => ({
  ...{ file, id: file.replace('.bbmodel', ''), status: 'ready', revision: '1', problems: [] },
  ...fields,
});

/** `models` are entries, or just their files. */
export const projectState = (models = ['a.bbmodel', 'b.bbmodel'], facts = {}) => ({
  ...{ root: '/models', name: 'models', missing: false, converting: 0, settings: defaultSettings(), profiles: [] },
  ...{ otherFiles: [], dataFiles: [], effectFiles: [], outsidePaths: [], problems: [], ...facts },
  models: models.map((model) => (typeof model === 'string' ? modelEntry(model) : model)),
});

export const toastsShown = () => toasts.shown.map(({ message }) => message);

/** Runs the timers of so many milliseconds, and all that follows from them. */
export async function settle(milliseconds = 0) {
  await vi.advanceTimersByTimeAsync(milliseconds);
  flushSync();
}

function scriptedWorkspace() {
  const listeners = createListeners();
  const connection = reactive({ isUp: true });
  const waiting = [];
  const link = {
    api: proxyFor((method, args) => new Promise((resolve, reject) => waiting.push({ method, args, resolve, reject }))),
    on: listeners.on,
    whenConnected(load) {
      if (connection.isUp) load();
      return listeners.on('connected', load);
    },
    isConnected: () => connection.isUp,
  };
  const callsTo = (method) => waiting.filter((call) => call.method === method);

  async function emit(name, ...args) {
    listeners.dispatch(name, args);
    await settle();
  }

  return {
    link,
    emit,
    /** The arguments of each call to it that has had no answer. */
    asked: (method) => callsTo(method).map(({ args }) => args),
    /** Answers the latest of them. An error fails it. */
    async answer(method, value) {
      await settle();
      const call = callsTo(method).at(-1);
      waiting.splice(waiting.indexOf(call), 1);
      call[value instanceof Error ? 'reject' : 'resolve'](value);
      await settle();
    },
    async setConnected(isUp) {
      connection.isUp = isUp;
      await (isUp ? emit('connected') : settle());
    },
  };
}

export async function storesOf(state = projectState(), shelf = shelfOf()) {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => {
    if (vi.isFakeTimers()) vi.runAllTimers();
    vi.useRealTimers();
  });
  const workspace = scriptedWorkspace();
  const project = new OpenProject(workspace.link);
  const selection = new FileSelection(project, shelf);
  const preview = new SelectedPreview(workspace.link, project, selection);
  await workspace.answer('getProject', state);

  /** Waits until the next change would show at once. */
  async function change(changed) {
    await workspace.emit('projectChanged', changed);
    await settle(1000);
  }

  async function select(file) {
    selection.open(file);
    await settle();
  }

  return { ...workspace, project, selection, preview, shelf, change, select };
}
