import type { TypeSource } from './type-file';

const FOLDER = '../../../resources/types/';
const TEXTS = import.meta.glob<string>('../../../resources/types/**/*.type', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Bundled as text, and parsed only when one is named. */
export const BUILT_IN_SOURCES: TypeSource[] = Object.entries(TEXTS).map(([path, text]) => ({
  file: path.slice(FOLDER.length),
  text,
}));

export const SETTINGS_TYPE = 'diptych/settings';
export const SCENARIO_TYPE = 'diptych/scenario';
export const MODEL_CONFIG_TYPE = 'diptych/model-config';
export const EFFECT_TYPE = 'diptych/effect';
export const COMPONENT_TYPE = 'core/types/component';

/** So that a file's type is known without parsing every built-in one. */
export const BUILT_IN_EXTENSIONS = new Map([
  ['diptych', SETTINGS_TYPE],
  ['scenario', SCENARIO_TYPE],
]);
