// Where each feature appears in the window. A new panel is one more line here.
import type { Component } from 'svelte';
import NewFileHost from '../create/NewFileHost.svelte';
import ExportDialogs from '../exports/ExportDialogs.svelte';
import AnimationsTab from '../inspector/AnimationsTab.svelte';
import BonesTab from '../inspector/BonesTab.svelte';
import EffectsTab from '../inspector/effects/EffectsTab.svelte';
import EffectPreview from '../particles/EffectPreview.svelte';
import PictureView from '../picture/PictureView.svelte';
import FixHost from '../problems/FixHost.svelte';
import { FILE_KINDS, type FileKind } from '../project/file-kinds';
import PropertiesPanel from '../properties/PropertiesPanel.svelte';
import References from '../references/References.svelte';
import RenameHost from '../references/RenameHost.svelte';
import ServerDialogs from '../server/ServerDialogs.svelte';
import ShopHost from '../shop/ShopHost.svelte';
import Stage from '../stage/Stage.svelte';
import ScenarioStage from '../states/ScenarioStage.svelte';
import StatesTab from '../states/StatesTab.svelte';
import TextEditor from '../text-editor/TextEditor.svelte';

interface FilePanel {
  id: string;
  label: string;
  /** The kinds of file that it is offered for. */
  kinds: readonly FileKind[];
  /** It stays mounted while `file` changes from one such file to another. */
  component: Component<{ file: string }> | Component;
}

/** The centre shows one of these at a time, and offers a choice when several suit the file. */
export const CENTRE_VIEWS: FilePanel[] = [
  { id: 'stage', label: 'Stage', kinds: ['model'], component: Stage },
  { id: 'scenario', label: 'Stage', kinds: ['scenario'], component: ScenarioStage },
  { id: 'effect', label: 'Stage', kinds: ['effect'], component: EffectPreview },
  { id: 'form', label: 'Form', kinds: ['settings', 'data'], component: PropertiesPanel },
  { id: 'picture', label: 'Picture', kinds: ['texture'], component: PictureView },
  {
    id: 'text',
    label: 'Text',
    kinds: ['effect', 'settings', 'scenario', 'type', 'data', 'text'],
    component: TextEditor,
  },
];

/** The inspector is hidden for a file that has no tab. */
export const INSPECTOR_TABS: FilePanel[] = [
  { id: 'bones', label: 'Bones', kinds: ['model'], component: BonesTab },
  { id: 'animations', label: 'Animations', kinds: ['model'], component: AnimationsTab },
  { id: 'states', label: 'States', kinds: ['model', 'scenario'], component: StatesTab },
  { id: 'properties', label: 'Properties', kinds: ['effect'], component: PropertiesPanel },
  { id: 'effects', label: 'Effects', kinds: ['model', 'effect'], component: EffectsTab },
  { id: 'properties', label: 'Properties', kinds: ['model', 'scenario'], component: PropertiesPanel },
  { id: 'references', label: 'References', kinds: FILE_KINDS, component: References },
];

/** Mounted while a project is open, for dialogs and for commands that need no panel. */
export const OVERLAYS: Component[] = [ExportDialogs, ShopHost, ServerDialogs, FixHost, RenameHost, NewFileHost];

export const panelsFor = (panels: FilePanel[], kind: FileKind | undefined): FilePanel[] =>
  panels.filter((panel) => kind !== undefined && panel.kinds.includes(kind));
