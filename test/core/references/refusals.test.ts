import { describe, expect, it } from 'vitest';
import { resourceOf } from '#test/support/references';
import { SPARKING, TYPED, rename } from './projects';

describe('a rename is refused', () => {
  const files = { ...SPARKING, ...TYPED, 'm.yml': '', 'taken.yml': '', 'project.diptych': '' };

  it.each([
    ['gone.bbmodel', 'a.bbmodel', /not in the project/],
    ['mobs', 'animals', /is a folder/],
    ['m.bbmodel', 'm.bbmodel', /has that name already/],
    ['m.bbmodel', 'MOBS/Fox.bbmodel', /mobs\/fox.bbmodel exists already/],
    ['m.bbmodel', 'taken.bbmodel', /taken.yml exists already/],
    ['m.bbmodel', 'ogre.boss/m.bbmodel', /ogre.boss exists already/],
    ['m.bbmodel', 'Fox.bbmodel', /has the id "fox" already/],
    ['m.bbmodel', 'm.txt', /must keep its own/],
    ['m.bbmodel', 'props', /end the folder’s name with \//],
    ['m.bbmodel', '../m.bbmodel', /inside the project/],
    ['m.bbmodel', '/m.bbmodel', /inside the project/],
    ['m.bbmodel', 'C:\\m.bbmodel', /inside the project/],
    ['m.bbmodel', 'Con.bbmodel', /Windows/],
    ['m.bbmodel', 'aux/m.bbmodel', /Windows/],
    ['m.bbmodel', 'mobs./m.bbmodel', /Windows/],
    ['m.bbmodel', 'why?.bbmodel', /Windows/],
    ['m.bbmodel', `${'é'.repeat(130)}.bbmodel`, /too long/],
    ['m.yml', 'n.yml', /Rename m.bbmodel/],
    ['project.diptych', 'other.diptych', /found only as/],
    ['types/boss.type', 'core/types/color.type', /Another type/],
    ['mobs/particles/spark.json', 'effects/', /would not find effects\/spark.json/],
    ['mobs/particles/glow.png', 'textures/', /would not find textures\/glow.png/],
  ])('from %s to %s', (from, to, reason) => expect(() => rename(files, from, to)).toThrow(reason));

  it.each(['m.bbmodel', 'm.fmmodel', 'm.yml'])('for %s, when two models share a companion', (from) => {
    const twins = { ...files, 'm.fmmodel': files['m.bbmodel'] };
    expect(() => rename(twins, from, from.replace('m.', 'n.'))).toThrow(/m.bbmodel and m.fmmodel have one name/);
  });

  it.each([
    [`body = ${resourceOf('m')} rank = "open`, /syntax error/],
    [Buffer.from(`// café\nbody = ${resourceOf('m')}`, 'latin1'), /not UTF-8/],
  ])('when a file that must change could lose something', (content, reason) => {
    expect(() => rename({ ...TYPED, 'ogre.boss': content }, 'm.bbmodel', 'n.bbmodel')).toThrow(reason);
  });
});
