import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { treeRows, visibleRows } from '../../../renderer/project/tree-rows';

const paths = (rows) => rows.map((row) => row.path);

describe('the rows of the tree', () => {
  const rows = treeRows(['a.yml', 'wolf10.bbmodel', 'Wolf9.BBMODEL', 'mobs/deep/x.bbmodel', 'mobs/y.bbmodel']);

  it('lists folders, then models, then other files, as people sort names', () => {
    expect(rows.map(({ path, level }) => `${level} ${path}`)).toEqual([
      '1 mobs',
      '2 mobs/deep',
      '3 mobs/deep/x.bbmodel',
      '2 mobs/y.bbmodel',
      '1 Wolf9.BBMODEL',
      '1 wolf10.bbmodel',
      '1 a.yml',
    ]);
  });

  it('puts a folder without models after the models', () => {
    expect(paths(treeRows(['a.yml', 'particles/p.json', 'z.bbmodel']))).toEqual([
      'z.bbmodel',
      'particles',
      'particles/p.json',
      'a.yml',
    ]);
  });

  it('hides what is in a closed folder, and nothing after it', () => {
    expect(paths(visibleRows(rows, (folder) => folder === 'mobs/deep')).slice(0, 3)).toEqual([
      'mobs',
      'mobs/deep',
      'mobs/y.bbmodel',
    ]);
    expect(paths(visibleRows(rows, () => true))).toEqual(['mobs', 'Wolf9.BBMODEL', 'wolf10.bbmodel', 'a.yml']);
  });

  it('lists every file once, whatever its folders are called', () => {
    const folder = fc.constantFrom('a', 'A', '__proto__', 'constructor', 'é ü');
    const file = fc.array(folder, { maxLength: 4 }).map((folders) => [...folders, 'm.bbmodel'].join('/'));
    fc.assert(
      fc.property(fc.uniqueArray(file), (files) => {
        expect(paths(treeRows(files).filter((row) => !row.isFolder)).sort()).toEqual(files.toSorted());
      }),
    );
  });
});
