import { folderOf, nameOf } from '#core/files/paths';

/** A disk in memory, for tests that run a plan thousands of times. `tree()` is as `treeOf`. */
export function memoryDisk(files = {}) {
  const nodes = new Map([['', {}]]);
  let clock = 0;
  const fail = (code) => {
    throw Object.assign(new Error(code), { code });
  };
  const at = (path) => nodes.get(path) ?? fail('ENOENT');
  const inside = (folder) => [...nodes.keys()].filter((path) => path && folderOf(path) === folder);
  function add(path, node) {
    at(folderOf(path));
    if (nodes.has(path)) fail('EEXIST');
    nodes.set(path, node);
    return node;
  }
  function entry(path) {
    const { bytes, modified = 0 } = at(path);
    return { name: nameOf(path), kind: bytes ? 'file' : 'folder', size: bytes?.length ?? 0, modified };
  }
  for (const [path, text] of Object.entries(files)) {
    for (let folder = folderOf(path); folder; folder = folderOf(folder)) nodes.set(folder, {});
    nodes.set(path, { bytes: Buffer.from(text) });
  }

  const disk = {
    stat: async (path) => (nodes.has(path) ? entry(path) : undefined),
    list: async (folder) => inside(folder).map(entry),
    async *read(path) {
      yield at(path).bytes;
    },
    async create(path, content) {
      const node = add(path, { bytes: Buffer.alloc(0), modified: ++clock });
      for await (const chunk of content) node.bytes = Buffer.concat([node.bytes, chunk]);
    },
    async move(from, to) {
      at(folderOf(to));
      if (at(from) === nodes.get(to)) return;
      nodes.set(to, at(from)).delete(from);
    },
    link: async (from, to) => void add(to, at(from)),
    remove: async (path) => void nodes.delete(path),
    makeFolder: async (path) => void add(path, {}),
    removeFolder: async (path) =>
      void (at(path).bytes || inside(path).length > 0 ? fail('ENOTEMPTY') : nodes.delete(path)),
  };
  const shown = () => [...nodes].filter(([path]) => path && !path.startsWith('.journal'));
  return {
    disk,
    tree: () => Object.fromEntries(shown().map(([path, { bytes }]) => [path, bytes?.toString() ?? 'folder'])),
  };
}
