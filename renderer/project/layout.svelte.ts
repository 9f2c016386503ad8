import { boolean, number, record, string } from 'valibot';
import { Preference } from '../ui/preference.svelte';
import type { FileKind } from './file-kinds';

/** Which parts of the window are showing, and how many pixels each takes. */
class Layout {
  readonly filesShown = new Preference('layout.files', boolean(), true);
  readonly inspectorShown = new Preference('layout.inspector', boolean(), true);
  readonly dockShown = new Preference('layout.dock', boolean(), true);
  readonly filesSize = new Preference('layout.filesSize', number(), 228);
  readonly inspectorSize = new Preference('layout.inspectorSize', number(), innerWidth < 1300 ? 324 : 360);
  readonly dockSize = new Preference('layout.dockSize', number(), Math.round(innerHeight / 4));
  readonly dockTab = new Preference('layout.dockTab', string(), 'problems');
  /** Panel ids, by kind of file. */
  readonly centreViews = new Preference('layout.centreViews', record(string(), string()), {});
  readonly inspectorTabs = new Preference('layout.inspectorTabs', record(string(), string()), {});

  showCentreView(kind: FileKind, id: string): void {
    this.centreViews.value = { ...this.centreViews.value, [kind]: id };
  }

  showInspectorTab(kind: FileKind, id: string): void {
    this.inspectorTabs.value = { ...this.inspectorTabs.value, [kind]: id };
    this.inspectorShown.value = true;
  }

  showDockTab(id: 'problems' | 'exports' | 'server'): void {
    this.dockTab.value = id;
    this.dockShown.value = true;
  }
}

export const layout = new Layout();
