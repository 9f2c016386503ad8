// Blockbench starts an emitter with the key's script, then the creation expression, then `active_time`. The server takes
// them in the opposite order, runs no script for a held item, and does not set `entity_scale`.
import { readText } from '../../files/json-values';
import { molangFault, namesAssigned, namesRead } from '../../molang/inspect';
import { assignment, hasReturn, type MolangValue, withNamesReplaced } from '../../molang/rewrite';
import type { Sketch } from './sketch';

const INITIALIZATION = 'emitter_initialization';
const ENTITY_SCALE = 'variable.entity_scale';

const creationOf = (sketch: Sketch): string => readText(sketch.fieldsOf(INITIALIZATION).creation_expression);

/** Its value, if the emitter's lifetime has one. */
function activeTimeOf(sketch: Sketch): { component: string; value: MolangValue | undefined } {
  const component = `emitter_lifetime_${sketch.onServer().effect.emitter.lifetime.kind}`;
  return { component, value: sketch.fieldsOf(component).active_time as MolangValue | undefined };
}

function feeds(first: string, second: string): boolean {
  const used = new Set([...namesRead(second), ...namesAssigned(second)]);
  return namesAssigned(first).some((name) => used.has(name));
}

/** Tells whether a key's script must become part of the effect, and can. */
export function needsScriptInside(sketch: Sketch): (script: string, isHeld: boolean) => boolean {
  const [creation, time] = [creationOf(sketch), readText(activeTimeOf(sketch).value)];
  return (script, isHeld) => {
    if (namesAssigned(script).length === 0 || molangFault(script, 'server') || hasReturn(script)) return false;
    return isHeld || feeds(creation, script) || feeds(script, creation) || feeds(script, time);
  };
}

export function startInOrder(sketch: Sketch, script: string): void {
  if (script) sketch.assign(INITIALIZATION, { creation_expression: `${script} ${creationOf(sketch)}`.trim() });
  const creation = creationOf(sketch);
  const { component, value } = activeTimeOf(sketch);
  const setting = typeof value === 'string' && assignment('variable.baked_time', value);
  if (setting && feeds(creation, value) && !hasReturn(creation)) {
    const closed = creation.endsWith(';') ? creation : `${creation};`;
    sketch.assign(component, { active_time: `${closed} ${setting} return variable.baked_time;` });
    sketch.assign(INITIALIZATION, { creation_expression: undefined });
  }
  if (!sketch.onServer().expressions.some(({ source }) => namesAssigned(source).includes(ENTITY_SCALE)))
    sketch.rewriteExpressions((source) => withNamesReplaced(source, new Map([[ENTITY_SCALE, '1']])));
}
