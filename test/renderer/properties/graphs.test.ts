import { describe, expect, test } from 'vitest';
import { controlOf, graphKindOf } from '#core/data/forms/controls';
import { membersOf, rootField } from '#core/data/forms/field';
import { refined } from '#core/data/forms/variants';
import { editSjson } from '#core/data/sjson/apply-edits';
import { parseSjson } from '#core/data/sjson/parse';
import { EFFECT_TYPE } from '#core/data/types/built-in';
import { builtInType } from '#core/data/types/registry';
import { typeOf } from '#test/support/types';
import { curveGraph } from '../../../renderer/properties/graphs/curve-graph';
import { givingPositions, gradientGraph } from '../../../renderer/properties/graphs/gradient-graph';
import { changesFrom, dragged, nudged, placeBeside, viewOf } from '../../../renderer/properties/graphs/plot';

function fieldAt(type, text, path) {
  const step = (field, key) => refined(membersOf(field).find((member) => member.path.at(-1) === key)).field;
  return path.reduce(step, rootField(type, parseSjson(text).root));
}

/** A graph of the value written between `start` and `end`, and how that value reads after some edits. */
function graphIn(type, [start, written, end], path) {
  const text = start + written + end;
  const field = fieldAt(type, text, path);
  function after(edits) {
    const edited = editSjson(text, edits);
    expect([edited.slice(0, start.length), edited.slice(edited.length - end.length)]).toEqual([start, end]);
    return edited.slice(start.length, edited.length - end.length);
  }
  return { ...{ curve: curveGraph, gradient: gradientGraph }[graphKindOf(field)](field), field, after };
}

const curve = (kind, nodes) =>
  graphIn(
    builtInType(EFFECT_TYPE),
    [`{"particle_effect": {"curves": {"v.a": {"type": "${kind}", "nodes": `, nodes, '}}}} // End.'],
    ['particle_effect', 'curves', 'v.a', 'nodes'],
  );

const TINT = 'minecraft:particle_appearance_tinting';
const gradient = (stops) =>
  graphIn(
    builtInType(EFFECT_TYPE),
    [`{"particle_effect": {"components": {"${TINT}": {"color": {"gradient": `, stops, '}}}}} // End.'],
    ['particle_effect', 'components', TINT, 'color', 'gradient'],
  );

const heightAt = ({ line }, at) => line.find(({ x }) => x === at).y;
const named = ({ handles }, wanted) => handles.find(({ name }) => name === wanted);
const CHAIN = '{"0": {"value": 0, "slope": 4}, "1": {"value": 1, "slope": 0}}';

describe('a curve', () => {
  test.each([
    ['linear', '[0, 1, 4]', 0.75, 2.5],
    ['LINEAR', '["0", "2 * 3"]', 0.5, 3],
    ['bezier', '[0, 1, 1, 0]', 0.5, 0.75],
    ['catmull_rom', '[0, 1, 1, 0]', 0.5, 1.125],
    ['bezier_chain', CHAIN, 0.5, 1],
  ])('of type %s with nodes %s is drawn as it plays', (kind, nodes, x, y) => {
    expect(heightAt(curve(kind, nodes), x)).toBeCloseTo(y, 9);
  });

  test('rewrites only the node that moves, in the form that it had', () => {
    const { handles, after } = curve('linear', '[0.50, /* peak */ 1, "0.2"]');
    expect(after(handles[1].moving({ y: 0.8 }))).toBe('[0.50, /* peak */ 0.8, "0.2"]');
    expect(after(handles[2].moving({ y: 0.3 }))).toBe('[0.50, /* peak */ 1, "0.3"]');
  });

  test('shows a Molang node, which no drag or key moves', () => {
    const graph = curve('linear', '[0, "math.random(1, 3)"]');
    const [, node] = graph.handles;
    expect(node).toMatchObject({ y: 2, spoken: 'math.random(1, 3)' });
    expect(changesFrom(node, nudged(node, viewOf(graph), { x: 1, y: 1 }))).toEqual({});
  });

  test('gains a node on its line, and loses one while its type can spare it', () => {
    const { adding, handles, after } = curve('linear', '[0, 1, 0]');
    expect(after(adding(0.25).edits)).toBe('[0, 0.5, 1, 0]');
    expect(after(handles[1].removal)).toBe('[0, 0]');
    expect(curve('catmull_rom', '[0, 1, 1, 0]').handles.filter(({ removal }) => removal)).toEqual([]);
    expect(curve('bezier', '[0, 1, 1, 0]').adding).toBeUndefined();
  });

  test('as a chain has nodes that move both ways, and slopes', () => {
    const graph = curve('bezier_chain', CHAIN);
    const { after } = graph;
    expect(after(named(graph, 'Node 2').moving({ x: 0.8, y: 2 }))).toBe(
      '{"0": {"value": 0, "slope": 4}, "0.8": {"value": 2, "slope": 0}}',
    );
    expect(after(named(graph, 'Node 1, right slope').moving({ y: 1 }))).toBe(CHAIN.replace('4', '3'));
    const added = curve('bezier_chain', after(graph.adding(0.5).edits));
    expect(membersOf(added.field).map(({ label }) => label)).toEqual(['0', '0.5', '1']);
    for (const x of [0.25, 0.75]) expect(heightAt(added, x)).toBeCloseTo(heightAt(graph, x), 3);
    expect(graph.adding(1)).toBeUndefined();
  });

  test('keeps the two sides of a split node apart', () => {
    const graph = curve('bezier_chain', '{"0.5": {"left_value": 1, "right_value": 2}}');
    expect(graph.after(named(graph, 'Node 1, right').moving({ y: 3 }))).toBe(
      '{"0.5": {"left_value": 1, "right_value": 3}}',
    );
  });

  test.each([
    ['bezier', '[0, 1]', [0, 1, 1, 1]],
    ['linear', CHAIN, [0, 1]],
    ['bezier_chain', '[2, 3]', [2, 3]],
    ['linear', '[]', [0, 0]],
  ])('of type %s offers to carry over the nodes %s, which it cannot play', (kind, nodes, heights) => {
    const { remedy, after } = curve(kind, nodes);
    const { handles } = curve(kind, after(remedy.edits));
    expect(handles.filter(({ name }) => !name.includes('slope')).map(({ y }) => y)).toEqual(heights);
  });

  test('in a project’s own type keeps to its bounds, and writes out a default', () => {
    const nodes = 'type = ":array" value = { type = ":number" max = 2 } default = [1 1] editor = { control = "Curve" }';
    const type = typeOf(`{ type = ":struct" fields = { damage = { ${nodes} } } }`);
    const graph = graphIn(type, ['', '', ''], ['damage']);
    const to = nudged(graph.handles[1], viewOf(graph), { x: 0, y: 1000 });
    expect(graph.after(graph.handles[1].moving(to)).trim()).toBe('damage = [1 2]');
  });

  test('is no control for a list of switches that are on or off', () => {
    const field = fieldAt(typeOf('{ type = ":array" value = ":bool" editor = { control = "Curve" } }'), '[]', []);
    expect([graphKindOf(field), controlOf(field).note]).toEqual([undefined, expect.stringContaining('does not suit')]);
  });
});

describe('a gradient', () => {
  test('is drawn in its colours, with opacity as height', () => {
    const graph = gradient('["#ff0000", [0, 0, 1, 0]]');
    expect(graph.colours[graph.line.findIndex(({ x }) => x === 0.5)]).toBe('#80008080');
    expect(graph.handles.map(({ spoken }) => spoken)).toEqual([
      '#ff0000, 100% opaque, at 0',
      '#0000ff, 0% opaque, at 1',
    ]);
  });

  test.each([
    ['["#FFA030"]', '["#80FFA030"]'],
    ['["ffffa030"]', '["80ffa030"]'],
    ['[["v.red", 0.50, 0]]', '[["v.red", 0.50, 0, 0.5]]'],
  ])('fades %s in its own form', (stops, faded) => {
    const { handles, after } = gradient(stops);
    expect(after(handles[0].moving({ y: 0.5 }))).toBe(faded);
  });

  test('leaves an alpha of Molang alone', () => {
    expect(gradient('[[1, 1, 1, "v.fade"]]').handles[0].yRange).toBeUndefined();
  });

  test('keeps a dragged stop between its neighbours, and its alpha as written while the drag is level', () => {
    const graph = gradient('{"0.0": "#000000", "0.5": "#7f888888", /* end */ "1.0": "#ffffff"}');
    const [, stop] = graph.handles;
    const to = dragged(stop, viewOf(graph), { x: 900, y: 2 }, { width: 200, height: 50 });
    expect(graph.after(stop.moving(changesFrom(stop, to)))).toBe(
      '{"0.0": "#000000", "0.99": "#7f888888", /* end */ "1.0": "#ffffff"}',
    );
  });

  test('gains a stop of the colour that was there, in order', () => {
    const graph = gradient('{"0.0": "#000000", "1.0": "#FFFFFF"}');
    expect(graph.after(graph.adding(placeBeside(graph, graph.handles[1])).edits)).toBe(
      '{"0.0": "#000000", "0.5": "#808080", "1.0": "#FFFFFF"}',
    );
  });

  test('looks the same once its stops have positions', () => {
    const even = gradient('["#ff0000", "#8000ff00", "#000000ff"]');
    const placed = gradient(even.after(givingPositions(even.field)));
    expect(placed.colours).toEqual(even.colours);
    expect(placed.handles[1].xRange).toEqual([0.01, 0.99]);
  });
});

test('whatever is written for a node or a stop, each handle has a place and each edit leaves sound JSON', () => {
  const odd = ['null', '""', '"("', 'true', '{}', '[]', '[1]', '1e999', '-1e308', '"#12"', '{"value": "x"}', '1e-320'];
  const forms = odd.flatMap((value) => [
    value,
    `[${value}, 1, 2, ${value}]`,
    `{"0": ${value}, "x": 1, "0.0": ${value}, "-3": ${value}}`,
    `{"1e999": ${value}, "2": {"value": ${value}, "slope": ${value}}}`,
  ]);
  const kinds = ['linear', 'bezier', 'catmull_rom', 'bezier_chain'];
  const graphs = forms.flatMap((form) => [gradient(form), ...kinds.map((kind) => curve(kind, form))]);
  const drawn = graphs.filter(({ handles }) => handles);
  expect(drawn.length).toBeGreaterThan(50);
  for (const graph of drawn) {
    const view = viewOf(graph);
    expect([...view.x, ...view.y, ...graph.line.map(({ y }) => y)].every(Number.isFinite)).toBe(true);
    const moves = graph.handles.map((one) => one.moving(changesFrom(one, nudged(one, view, { x: 1, y: -1 }))));
    for (const edits of [...moves, graph.adding?.(0.4)?.edits ?? []]) JSON.parse(graph.after(edits));
  }
});
