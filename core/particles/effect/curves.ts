import type { Scope } from '../../molang/scope';
import { fullName } from '../../molang/syntax';
import type { ChainNode, EffectCurve } from './effect';
import type { EffectField } from './field';

export const LEAST_NODES = { linear: 1, catmull_rom: 4, bezier: 4, bezier_chain: 1 };

export function readCurves(curves: EffectField, scope: Scope): EffectCurve[] {
  return curves
    .entries((key) => fullName(key.trim()))
    .flatMap(([name, field]) => {
      // Snowstorm saves a curve that was added and never named.
      if (name === '' || !field.exists) return [];
      if (!/^variable(\.\w+)+$/.test(name)) return field.misfit('named as a variable is, such as "variable.size"', []);
      return readCurve(field, scope.slot(name)) ?? [];
    });
}

function readCurve(field: EffectField, slot: number): EffectCurve | undefined {
  const kind = field.get('type').required().choice(['linear', 'catmull_rom', 'bezier', 'bezier_chain'], 'linear');
  const common = { slot, input: field.get('input').required().molang(0) };
  const [nodes, range] = [field.get('nodes'), field.get('horizontal_range')];
  const curve: EffectCurve =
    kind === 'bezier_chain'
      ? { ...common, kind, nodes: nodes.numbered().map(readChainNode) }
      : { ...common, kind, range: range.molang(1), nodes: nodes.items().map((node) => node.required().molang(0)) };
  if (curve.nodes.length >= LEAST_NODES[kind]) return curve;
  if (nodes.exists) nodes.misfit(`at least ${LEAST_NODES[kind]} nodes`, undefined);
  else field.complain('has no nodes', false);
  field.ship(undefined);
  return undefined;
}

function readChainNode([at, node]: [number, EffectField]): ChainNode {
  const sided = (side: string, key: string): number => node.get(`${side}_${key}`).number(node.get(key).number(0));
  return {
    at,
    leftValue: sided('left', 'value'),
    rightValue: sided('right', 'value'),
    leftSlope: sided('left', 'slope'),
    rightSlope: sided('right', 'slope'),
  };
}
