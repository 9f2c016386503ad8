import { expect, it } from 'vitest';
import { fixed } from '../../support/fixes';
import { animationOf, modelOf, pngOf } from '../../support/models';

const withEffect = (effect) =>
  modelOf({
    animations: [
      animationOf('idle', { tracks: { effects: [{ channel: 'particle', time: 0, data_points: [{ effect }] }] } }),
    ],
  });

const EFFECT = `\uFEFF{\r
\t"format_version": "1.10.0", // kept\r
\t"particle_effect": {\r
\t\t"description": { "identifier": "a:b", "basic_render_parameters": { "texture": "textures/spark" } },\r
\t\t"components": {\r
\t\t\t"minecraft:emitter_rate_instant": { "num_particles": "q.life_time * Q.anim_time + 1" },\r
\t\t\t"minecraft:particle_appearance_billboard": { "size": [0.10, 1e-1], "facing_camera_mode": "rotate_xyz" }\r
\t\t}\r
\t}\r
}`;

it('finds the effect that a key was meant to name, among the files beside the model', () => {
  const files = {
    'a/m.bbmodel': withEffect('sprak'),
    'a/particles/spark.json': EFFECT,
    'a/sprag.json': '{}',
    'sprak.json': EFFECT,
  };
  const { after, left } = fixed(files, { code: 'particle-not-found' });
  expect([JSON.parse(after['a/m.bbmodel']), left]).toEqual([withEffect('spark'), []]);
});

it.each([
  ['textures/spark', 'textures/sparc'],
  ['num_particles', 'num_particels'],
  ['facing_camera_mode', 'Facing_Camera_Mode'],
  ['life_time * Q.anim_time', 'lifetime * Q.anim_tmie'],
  ['rotate_xyz', 'rotate-xyz'],
  ['emitter_rate_instant', 'emiter_rate_instant'],
])('respells %s in an effect that two models share, and no other byte', (right, wrong) => {
  const models = { 'm.bbmodel': withEffect('spark'), 'n.bbmodel': withEffect('spark') };
  const { after, plan } = fixed({ ...models, 'spark.json': EFFECT.replace(right, wrong), 'spark.png': pngOf() });
  expect([plan.files.map(({ file }) => file), after['spark.json']]).toEqual([['spark.json'], EFFECT]);
});

it.each([
  [
    'enchantments:\n- SHARPNESS,3 # sharp\n- "Fire Aspect:2"',
    'enchantments:\n- minecraft:sharpness,3 # sharp\n- "minecraft:fire_aspect,2"',
  ],
  ['enchantments:\n- Mine:Zap, 1\n- smite,2\n- minecraft:smite,2', 'enchantments:\n- mine:zap,1\n- minecraft:smite,2'],
  ['isEnabled: "true"', 'isEnabled: true'],
])('mends an item with %j', (wrong, right) => {
  const yml = (body) => `\uFEFF# An item\nmaterial: STICK\n${body}\n`.replaceAll('\n', '\r\n');
  const { after, left } = fixed({ 'm.bbmodel': modelOf(), 'm.json': {}, 'm.yml': yml(wrong) });
  expect([after['m.yml'], left]).toEqual([yml(right), []]);
});

it('offers nothing in a file that it could not write back', () => {
  const latin1 = (text) => Buffer.from(text, 'latin1');
  const model = latin1(JSON.stringify({ ...withEffect('sprak'), meta: {}, name: 'é' }));
  const { found } = fixed({ 'm.bbmodel': model, 'spark.json': EFFECT, 'm.yml': latin1('material: STIK # é') });
  expect(found.map(({ code }) => code)).toEqual(
    expect.arrayContaining(['format-version-missing', 'particle-not-found', 'item-skipped']),
  );
  expect(found.filter(({ fixable }) => fixable)).toEqual([]);
});

it('respells a material', () => {
  expect(fixed({ 'm.bbmodel': modelOf(), 'm.yml': 'material: DIAMOND_SWROD' }).after['m.yml']).toBe(
    'material: DIAMOND_SWORD',
  );
});

it.each(['lightning,1', 'smite,1\n- minecraft:smite,2', 'smite'])('does not guess at the enchantment %j', (list) => {
  const { found, plan } = fixed({
    'm.bbmodel': modelOf(),
    'm.json': {},
    'm.yml': `material: STICK\nenchantments:\n- ${list}`,
  });
  expect([found.map(({ code, fixable }) => [code, fixable]), plan.files]).toEqual([[['item-skipped', undefined]], []]);
});

it('respells keys, choices, codes and file names in data files', () => {
  const icon = (name) => `icon = { "$resource_name" = "${name}" "$resource_type" = "png" } // kept\n`;
  const { after, left } = fixed({
    'project.diptych': 'optimise = true // kept\nserver = { pack = "dipytch" }\nmute = [{ code = "uv-colapsed" }]\n',
    'thing.type': 'extension = "thing"\nexport = { type = ":struct" fields = { icon = { type = ":resource" } } }',
    'a.thing': icon('swrod'),
    'b.thing': icon('sword.png'),
    'sword.png': pngOf(),
  });
  expect(left).toEqual([]);
  expect(after['project.diptych']).toBe(
    'optimize = true // kept\nserver = { pack = "diptych" }\nmute = [{ code = "uv-collapsed" }]\n',
  );
  expect([after['a.thing'], after['b.thing']]).toEqual([icon('sword'), icon('sword')]);
});
