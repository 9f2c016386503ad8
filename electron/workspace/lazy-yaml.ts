// Stands in for core/yaml/parse in the Node bundles. The YAML library is large, and most projects have no .yml.
import { createRequire } from 'node:module';
import type * as Parser from '#core/data/yaml/parse';
import { installedPath } from './installation';

const load = createRequire(import.meta.url);

export const parseYaml: typeof Parser.parseYaml = (text) =>
  (load(installedPath('dist/yaml.cjs')) as typeof Parser).parseYaml(text);
