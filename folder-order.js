/** In each of these, a folder imports only those before it, type imports included. ESLint holds the order. */
export const FOLDER_ORDER = {
  core: [
    ...['base', 'problems', 'files', 'molang', 'data', 'settings'],
    ...['model', 'animation', 'blockbench', 'particles', 'server', 'releases', 'pack', 'server-folder'],
    ...['views', 'compare', 'checks', 'fix', 'bake', 'convert', 'project', 'install', 'references'],
    ...['package', 'create', 'contract'],
  ],
  'electron/workspace': [
    'disk',
    'plans',
    'convert',
    'server-files',
    'project',
    'output',
    'rename',
    'fix',
    'documents',
    'exports',
    'server',
    'installs',
    'studio',
  ],
  renderer: [
    ...['connection', 'ui', 'commands', 'project', 'documents', 'compare', 'viewport', 'player'],
    ...['timeline', 'particles', 'stage', 'states', 'problems', 'properties', 'text-editor', 'picture', 'references'],
    ...['create', 'inspector', 'tree', 'overview', 'exports', 'server', 'status', 'welcome', 'shop', 'shell'],
  ],
};
