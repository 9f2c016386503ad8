import { describe, expect, test } from 'vitest';
import { nameOf } from '#core/files/paths';
import { modelsOfBosses } from '#core/server-folder/elite';
import { serverProblems } from '#core/server-folder/problems';
import { BOSSES, ELITE, FMM, bossPlaying, mobWith, readingOf } from '#test/support/server-files';

const FOX = { file: 'mobs/Fire Fox.bbmodel', animations: ['idle', 'roar'] };

async function problemsOn(files, project = {}) {
  return serverProblems({ models: [FOX], ymls: [], scripts: [], ...project }, await readingOf(files));
}
const brief = (problems) =>
  problems.map(({ code, file, places }) => `${code} ${nameOf(file)}:${places[0].line}`).sort();
const found = async (files, project) => brief(await problemsOn(files, project));

describe('models', () => {
  test('a name must be the id exactly, and the problem says which is nearest', async () => {
    const problems = await problemsOn({
      [`${BOSSES}/good.yml`]: 'customModel: fire_fox',
      [`${BOSSES}/theirs.yml`]: 'customModel: golem',
      [`${BOSSES}/deep/er/a.yml`]: 'name: A\ncustomModel: Fire Fox',
      [`${BOSSES}/b.yml`]: 'customModel: golme',
      [`${BOSSES}/c.yml`]: 'customModel: parked',
      [`${BOSSES}/none.yml`]: "customModel: ''",
      [`${BOSSES}/off.yml`]: 'isEnabled: false\ncustomModel: gone',
      [`${BOSSES}/note.txt`]: 'customModel: gone',
      [`${FMM}/models/sub/Golem.fmmodel`]: '',
      [`${FMM}/models_disabled/parked.bbmodel`]: '',
    });
    expect(
      problems.map(({ file, onServer, places, fix }) => [nameOf(file), onServer, places, fix.split(' The')[0]]),
    ).toEqual([
      ['b.yml', true, [{ line: 1, column: 14 }], 'Did you mean "golem"?'],
      ['c.yml', true, [{ line: 1, column: 14 }], 'Add it, or name another.'],
      ['a.yml', true, [{ line: 2, column: 14 }], 'Did you mean "fire_fox"?'],
    ]);
  });

  test('NPCs, wormholes, packages and items name them too', async () => {
    expect(
      await found({
        [`${ELITE}/npcs/n.yml`]: 'customModel: gone',
        [`${ELITE}/wormholes/w.yml`]: 'customModel1: fire_fox\ncustomModel2: gone',
        [`${ELITE}/content_packages/p.yml`]: 'modelNames:\n- gone\n- fire_fox\n- lost',
        [`${ELITE}/customitems/i.yml`]: 'customModelV2: any:thing\nscriptedItem: gone',
        [`${ELITE}/customitems/wand.yml`]: 'scriptedItem: wand',
        [`${FMM}/models/wand.yml`]: 'material: STICK',
      }),
    ).toEqual(['i.yml:2', 'n.yml:1', 'p.yml:2', 'p.yml:4', 'w.yml:2'].map((at) => `server-model-missing ${at}`));
  });

  test('extends is followed through a chain, in any case, and a line is reported once', async () => {
    const files = {
      [`${BOSSES}/base/Template.yml`]: 'isEnabled: false\ncustomModel: gone',
      [`${BOSSES}/middle.yml`]: 'isEnabled: false\nextends: TEMPLATE',
      [`${BOSSES}/child.yml`]: 'name: C\nextends: middle.yml',
      [`${BOSSES}/own.yml`]: 'extends: template\ncustomModel: fire_fox',
      [`${BOSSES}/heir.yml`]: 'extends: own',
      [`${BOSSES}/live.yml`]: 'customModel: lost',
      [`${BOSSES}/cub.yml`]: 'extends: live',
    };
    const problems = await problemsOn(files);
    expect(brief(problems)).toEqual(['server-model-missing child.yml:2', 'server-model-missing live.yml:1']);
    expect(problems[0].places[1]).toMatchObject({ path: `${BOSSES}/base/Template.yml`, line: 2 });
    expect(modelsOfBosses(await readingOf(files)).get('fire_fox')).toEqual([`${BOSSES}/heir.yml`, `${BOSSES}/own.yml`]);
  });

  test('a missing parent or a circle takes a file out of use, and says so', async () => {
    expect(
      await found({
        [`${BOSSES}/a.yml`]: 'extends: b\ncustomModel: gone',
        [`${BOSSES}/b.yml`]: 'extends: a',
        [`${BOSSES}/c.yml`]: 'customModel: gone\nextends: guide',
        [`${ELITE}/npcs/guide.yml`]: 'name: G',
      }),
    ).toEqual(['data-invalid a.yml:1', 'data-invalid b.yml:1', 'data-invalid c.yml:2']);
  });

  test.each([
    ['a byte order mark and CRLF', '\uFEFFname: A\r\ncustomModel: gone\r\n'],
    ['quotes and a comment', '# A\n"customModel": \'gone\' # later\n'],
    ['a switch in quotes', 'isEnabled: "TRUE"\ncustomModel: gone'],
    ['a number', 'name: &6Gold\ncustomModel: 1.10'],
  ])('%s changes nothing', async (_, text) => {
    expect(await found({ [`${BOSSES}/a.YML`]: text })).toEqual(['server-model-missing a.YML:2']);
  });
});

describe('animations of EliteMobs', () => {
  const wearing = (rest) => `customModel: fire_fox\n${rest}`;

  test('an action on the boss itself must name one exactly', async () => {
    const problems = await problemsOn({
      [`${BOSSES}/good.yml`]: wearing(bossPlaying('roar')),
      [`${BOSSES}/case.yml`]: wearing(bossPlaying('Idle')),
      [`${BOSSES}/keys.yml`]: wearing(bossPlaying('raor').replace('sValue', 'SVALUE').replace('action', 'Action')),
      [`${BOSSES}/other.yml`]: wearing(bossPlaying('wave', 'NEARBY_MOBS')),
      [`${BOSSES}/value.yml`]: wearing(bossPlaying('wave').replace('PLAY_ANIMATION', 'play_animation')),
      [`${BOSSES}/plain.yml`]: bossPlaying('wave'),
    });
    expect(brief(problems)).toEqual(['server-animation-missing case.yml:6', 'server-animation-missing keys.yml:6']);
    expect(problems.map(({ fix }) => fix)).toEqual(['Did you mean "idle"?', 'Did you mean "roar"?']);
  });

  test('a model is inherited and actions are not, and each phase has its own model', async () => {
    expect(
      await found({
        [`${FMM}/models/golem.bbmodel`]: mobWith('stomp'),
        [`${BOSSES}/one.yml`]: wearing(`phases: ['two.yml:0.5']\n${bossPlaying('roar')}`),
        [`${BOSSES}/two.yml`]: `extends: one\ncustomModel: golem`,
        [`${BOSSES}/three.yml`]: `extends: two\n${bossPlaying('roar')}`,
        [`${BOSSES}/four.yml`]: `extends: two\n${bossPlaying('stomp')}`,
      }),
    ).toEqual(['server-animation-missing three.yml:6']);
  });

  test('powers and NPC scripts are held against those who use them', async () => {
    const problems = await problemsOn({
      [`${FMM}/models/golem.bbmodel`]: mobWith('stomp'),
      [`${BOSSES}/fox.yml`]: wearing('powers:\n- roar.yml\n- leap.lua\n- summonType: ONCE\n  filename: golem.yml'),
      [`${BOSSES}/golem.yml`]: 'customModel: golem\npowers: [roar.yml]',
      [`${ELITE}/npcs/n.yml`]: wearing('scripts: [greet]'),
      [`${ELITE}/powers/roar.yml`]: bossPlaying('roar'),
      [`${ELITE}/powers/unused.yml`]: bossPlaying('wave'),
      [`${ELITE}/powers/leap.lua`]: '\ncontext.boss:play_model_animation("IDLE")',
      [`${ELITE}/npc_scripts/greet.lua`]: 'context.npc:play_model_animation("wave")',
    });
    expect(brief(problems)).toEqual(
      ['greet.lua:1', 'leap.lua:2', 'roar.yml:5'].map((at) => `server-animation-missing ${at}`),
    );
    expect(problems.find(({ file }) => file.endsWith('roar.yml')).message).toContain('in the model "golem",');
  });

  test('the project’s model takes the place of the server’s', async () => {
    const files = {
      [`${FMM}/models/fire_fox.bbmodel`]: mobWith('old'),
      [`${BOSSES}/a.yml`]: wearing(bossPlaying('old')),
    };
    expect(await found(files)).toEqual(['server-animation-missing a.yml:6']);
    expect(await found(files, { models: [] })).toEqual([]);
    expect(await found(files, { models: [{ file: FOX.file }] })).toEqual([]);
  });
});

describe('scripts', () => {
  const listing = (text) => ({ ymls: [{ file: 'mobs/Fire Fox.yml', text }] });

  test('are found anywhere in the scripts folder, by their exact file names', async () => {
    const files = { [`${FMM}/scripts/props/lid.lua`]: '', [`${FMM}/scripts_disabled/off.lua`]: '' };
    const problems = await problemsOn(
      files,
      listing('scripts:\n- lid\n- lid.lua\n- Lid\n- props/lid\n- off\n- pickupable'),
    );
    expect(brief(problems)).toEqual([4, 5, 6].map((line) => `script-missing Fire Fox.yml:${line}`));
    expect(problems[1]).toMatchObject({ fix: expect.stringContaining('"lid"?') });
    expect(problems[1].onServer).toBeUndefined();
    expect(await found(files, listing('isEnabled: false\nscripts: [gone]'))).toEqual([]);
  });

  test('none is missing while there is no server to look on', () => {
    const project = { models: [FOX], scripts: [{ file: 'a.lua', text: 'if' }], ...listing('scripts: [gone]') };
    expect(brief(serverProblems(project))).toEqual(['script-syntax a.lua:1']);
  });

  test('the server’s own .yml runs them on the project’s model, and five names are found in any case', async () => {
    expect(
      await found({
        [`${FMM}/models/fire_fox.bbmodel`]: mobWith('Roar'),
        [`${FMM}/models/fire_fox.yml`]: 'scripts: [a]',
        [`${FMM}/scripts/a.lua`]: 'context.prop:play_animation("IDLE")\ncontext.prop:play_animation("Roar")',
      }),
    ).toEqual(['server-animation-missing a.lua:2']);
  });
});

test('a broken file is one problem, and stops nothing', async () => {
  expect(
    await found({
      [`${BOSSES}/broken.yml`]: 'customModel: gone\nname: a: b\nlore: [\n',
      [`${BOSSES}/heir.yml`]: 'extends: broken',
      [`${BOSSES}/list.yml`]: '- just\n- a list',
      [`${BOSSES}/empty.yml`]: '',
      [`${BOSSES}/sound.yml`]: 'customModel: gone',
      [`${FMM}/scripts/broken.lua`]: 'local a = 1\nlocal = 2\nend end',
    }),
  ).toEqual(['data-invalid broken.yml:2', 'script-syntax broken.lua:2', 'server-model-missing sound.yml:1']);
});
