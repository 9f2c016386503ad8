import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkDataFiles } from '#core/checks/data-files';
import { convertModel } from '#core/convert/convert';
import { isModelPath } from '#core/files/paths';
import { RenameRefused } from '#core/references/reference';
import { defaultSettings } from '#core/settings/load';
import { memoryHost } from '#test/support/host';
import { modelOf, pngOf } from '#test/support/models';
import { effectWith, modelPlaying, resourceOf } from '#test/support/references';
import { FOX, SPARKING, TYPED, graphOf, rename } from './projects';

/** What the importer and the type system say is missing or wrong. */
function brokenIn(files) {
  const host = memoryHost(files);
  const paths = Object.keys(files);
  const ofModels = paths.filter(isModelPath).flatMap((file) => convertModel(file, host, defaultSettings()).problems);
  const codes = [...ofModels, ...checkDataFiles(paths, host.files).problems].map(({ code }) => code);
  return codes.filter((code) => /not-found|missing|invalid|syntax/.test(code));
}

describe('renaming a model', () => {
  it('takes its companions along, and warns of the new id', () => {
    const { targets, warnings } = rename(
      { 'a.bbmodel': modelOf(), 'A.json': {}, 'a.yml': '' },
      'a.bbmodel',
      'x/Big B.bbmodel',
    );
    expect(targets).toEqual(['x/Big B.bbmodel', 'x/Big B.json', 'x/Big B.yml']);
    expect(warnings).toEqual([expect.stringContaining('from "a" to "big_b"')]);
  });

  it.each(['mobs/m.bbmodel', 'M.bbmodel'])('does not warn when %s keeps the id', (to) => {
    expect(rename(TYPED, 'm.bbmodel', to)).toMatchObject({ targets: [to], edited: ['ogre.boss'], warnings: [] });
  });

  it('leaves an effect that shares its name', () => {
    const files = { 'a.bbmodel': modelPlaying({ effect: 'a' }), 'a.json': effectWith('') };
    expect(rename(files, 'a.bbmodel', 'b.bbmodel')).toMatchObject({ targets: ['b.bbmodel'], edited: [] });
  });

  it('moves the effects and textures that only it uses', () => {
    const { targets, edited } = rename(SPARKING, 'mobs/fox.bbmodel', '.');
    expect(targets).toEqual(['fox.bbmodel', 'particles/spark.json', 'particles/glow.png']);
    expect(edited).toEqual([]);
  });

  it('leaves a shared effect only for a whole copy of it', () => {
    const shared = { ...SPARKING, 'mobs/wolf.bbmodel': FOX };
    const withEffect = { ...shared, 'wild/spark.json': shared['mobs/particles/spark.json'] };
    const move = (files) => rename(files, 'mobs/fox.bbmodel', 'wild/');
    expect(() => move(shared)).toThrow(/Other models use this effect/);
    expect(() => move(withEffect)).toThrow(/with its texture/);
    expect(move({ ...withEffect, 'wild/glow.png': pngOf() }).targets).toEqual(['wild/fox.bbmodel']);
  });

  it('keeps a bow together', () => {
    const names = ['idle', 'draw_start', 'draw_half', 'draw_full'].map((state) => `bow_${state}.bbmodel`);
    const files = {
      ...Object.fromEntries(names.map((name) => [name, modelOf()])),
      'bow_draw_half.json': {},
      'bow.yml': '',
    };
    const renamed = rename(files, 'bow_idle.bbmodel', 'longbow_idle.bbmodel').files;
    expect(Object.keys(renamed)).toEqual(Object.keys(files).map((name) => `long${name}`));
    expect(() => rename(files, 'bow_idle.bbmodel', 'longbow.bbmodel')).toThrow(/must end in _idle/);
  });
});

describe('renaming an effect', () => {
  const renamed = (model) =>
    rename({ ...SPARKING, 'mobs/fox.bbmodel': model }, 'mobs/particles/spark.json', 'mobs/ash.json').files[
      'mobs/fox.bbmodel'
    ];

  it('changes only the last part of the stored path, in every key', () => {
    const point = { effect: 'spark', file: 'C:\\art\\spark.json' };
    const text = `\uFEFF${JSON.stringify(modelPlaying(point, point), null, '\t').replaceAll('\n', '\r\n')}`;
    expect(renamed(text)).toBe(text.replaceAll('spark.json', 'ash.json'));
  });

  it('gives a file to a key that went by the effect’s name', () => {
    expect(JSON.parse(renamed(modelPlaying({ effect: 'spark' })))).toEqual(
      modelPlaying({ effect: 'spark', file: 'ash.json' }),
    );
  });

  it('follows a change of letter case', () => {
    const { edited } = rename(SPARKING, 'mobs/particles/spark.json', 'mobs/particles/Spark.json');
    expect(edited).toEqual(['mobs/fox.bbmodel']);
  });

  it('repoints a key whose effect the new name would hide', () => {
    const files = { 'm.bbmodel': modelPlaying({ effect: 'a' }), 'a.json': effectWith('x'), 'b.json': effectWith('y') };
    expect(rename(files, 'b.json', 'a.particle.json').files['m.bbmodel']).toContain('"file":"a.json"');
  });
});

describe('renaming a texture', () => {
  it.each([
    ['mobs/particles/ember.png', 'textures/particle/ember'],
    ['mobs/Glow.png', 'textures/particle/Glow'],
    ['mobs/particles/art/ember.png', 'art/ember'],
    ['mobs/art/fire/ember.png', 'art/fire/ember'],
  ])('to %s spells it %s', (to, texture) => {
    const { files } = rename(SPARKING, 'mobs/particles/glow.png', to);
    expect(JSON.parse(files['mobs/particles/spark.json'])).toEqual(effectWith(texture));
    expect(brokenIn(files)).toEqual([]);
  });
});

describe('renaming in typed files', () => {
  it('rewrites one value and no other byte', () => {
    const text = `\uFEFF/* m */ body = ${resourceOf('.\\\\M')} // m\r\n`;
    expect(rename({ ...TYPED, 'ogre.boss': text }, 'm.bbmodel', 'a/n.bbmodel').files['ogre.boss']).toBe(
      text.replace('.\\\\M', 'a/n'),
    );
  });

  it('follows a type that is used, implemented or named by a value', () => {
    const files = {
      'shape.type': 'export = ":interface"',
      'box.type': 'export = { type = ":struct" implements = { shape = true } }',
      'scene.type': 'extension = "scene" export = { type = ":struct" fields = { one = "shape" } }',
      'a.scene': 'one = { type = "box" }',
    };
    const first = rename(files, 'shape.type', 'my types/shape.type');
    const second = rename(first.files, 'box.type', 'crate.type');
    expect([first.edited, second.edited]).toEqual([['box.type', 'scene.type'], ['a.scene']]);
    expect(brokenIn(second.files)).toEqual([]);
  });

  it('leaves an alias alone, even one that is spelled as its file', () => {
    const files = {
      'shape.type': 'extension = "shape" export = ":interface"',
      'box.type': 'export = { type = ":struct" implements = { shape = "box" } }',
      'a.shape': 'type = "box"',
    };
    const renamed = rename(files, 'box.type', 'crate.type');
    expect([renamed.edited, brokenIn(renamed.files)]).toEqual([[], []]);
  });

  it('takes along the files that a type’s references name', () => {
    const files = {
      ...TYPED,
      'loot.type': 'extension = "loot" export = ":value" references = { icon = ["png" "svg"] }',
      'gold.loot': '',
      'gold.png': pngOf(),
      'ogre.boss': `body = ${resourceOf('gold', 'loot')}`,
    };
    expect(graphOf(files).around('gold.png').usedBy).toEqual(['gold.loot', 'ogre.boss']);
    expect(rename(files, 'gold.loot', 'gems.loot').targets).toEqual(['gems.loot', 'gems.png']);
  });

  it('leaves settings of a newer format alone, and says so', () => {
    const files = { 'project.diptych': 'format = 2 merge = ["p.zip"]', 'p.zip': '' };
    expect(rename(files, 'p.zip', 'q.zip')).toMatchObject({
      edited: [],
      warnings: [expect.stringContaining('project.diptych')],
    });
  });

  it('follows an included model and an extra, and warns of a model that leaves an included folder', () => {
    const text = 'include = ["/M.bbmodel" "mobs"] extras = ["a.txt"]';
    const files = { 'project.diptych': text, 'a.txt': '', 'm.bbmodel': modelOf(), 'mobs/fox.bbmodel': modelOf() };
    const moved = rename(rename(files, 'a.txt', 'b.txt').files, 'm.bbmodel', 'props/');
    expect(moved.files['project.diptych']).toBe('include = ["props/m.bbmodel" "mobs"] extras = ["b.txt"]');
    expect(moved.warnings).toEqual([]);
    expect(rename(files, 'mobs/fox.bbmodel', 'wip/').warnings).toEqual([expect.stringContaining('leave it out')]);
  });

  it('follows a lone path that stands for such a list', () => {
    const text = (model, extra) => `include = "${model}" profiles = { free = { extras = "${extra}" } }`;
    const files = { 'project.diptych': text('/M.bbmodel', 'a.txt'), 'a.txt': '', 'm.bbmodel': modelOf() };
    const moved = rename(rename(files, 'a.txt', 'b.txt').files, 'm.bbmodel', 'props/');
    expect([moved.files['project.diptych'], moved.warnings]).toEqual([text('props/m.bbmodel', 'b.txt'), []]);
  });

  it('follows mutes and merged packs, in profiles too', () => {
    const text = 'merge = ["p.zip"]\nprofiles = { old = { mute = [{ code = "bone-flips" file = "m.yml" }] } }';
    const files = { 'project.diptych': text, 'p.zip': '', 'm.bbmodel': modelOf(), 'm.yml': '' };
    const renamed = rename(rename(files, 'p.zip', 'packs/').files, 'm.bbmodel', 'n.bbmodel').files;
    expect(renamed['project.diptych']).toBe(text.replace('p.zip', 'packs/p.zip').replace('m.yml', 'n.yml'));
  });

  it.each([
    ['troll.boss', 'body = {'],
    ['fx.json', '{ "particle_effect": {'],
    ['cut.bbmodel', JSON.stringify(FOX).slice(0, -5)],
  ])('warns that it could not read %s to the end', (file, text) => {
    const { warnings } = rename({ ...TYPED, [file]: text }, 'm.bbmodel', 'mobs/');
    expect(warnings).toEqual([expect.stringContaining(file)]);
  });
});

it('leaves nothing missing after any run of renames that it accepts', () => {
  const start = {
    ...SPARKING,
    ...TYPED,
    'mobs/wolf.bbmodel': modelPlaying({ effect: 'spark' }, { effect: 'a' }),
    'mobs/a.json': effectWith('glow'),
    'troll.boss': `body = ${resourceOf('mobs/particles/glow', 'png')}`,
  };
  const folder = fc.constantFrom('', 'mobs/', 'mobs/particles/', 'particles/', 'mobs/deep/');
  const step = fc.tuple(
    fc.nat(Object.keys(start).length - 1),
    folder,
    fc.constantFrom('a', 'A', 'spark', 'glow', '__proto__'),
  );
  let accepted = 0;
  fc.assert(
    fc.property(fc.array(step, { minLength: 4, maxLength: 8 }), (steps) => {
      let files = start;
      for (const [index, folder, name] of steps) {
        const from = Object.keys(files)[index];
        try {
          files = rename(files, from, `${folder}${name}.${from.split('.').at(-1)}`).files;
          accepted++;
        } catch (error) {
          if (!(error instanceof RenameRefused)) throw error;
        }
      }
      expect(Object.keys(files)).toHaveLength(Object.keys(start).length);
      expect(brokenIn(files)).toEqual([]);
    }),
  );
  expect(accepted).toBeGreaterThan(100);
});
