import type { Chunk, Expression, Identifier, Node } from 'luaparse';

export interface Locals {
  /** What a name stands for, if it is a local that is given one value and never changed. */
  constantOf(name: Identifier): Expression | undefined;
}

interface Local {
  value?: Expression;
}

interface Scope {
  names: Map<string, Local>;
  outer?: Scope;
}

/** Shows every node to `see`, and finds the local that each name means. */
export function walkLua(chunk: Chunk, see: (node: Node) => void): Locals {
  const meanings = new Map<Node, Local | undefined>();
  const find = (name: string, scope?: Scope): Local | undefined =>
    scope && (scope.names.get(name) ?? find(name, scope.outer));

  function walk(node: Node, around: Scope): void {
    see(node);
    if (node.type === 'Identifier') meanings.set(node, find(node.name, around));
    if (node.type === 'FunctionDeclaration' && node.isLocal) around.names.set((node.identifier as Identifier).name, {});
    for (const child of childrenOf(node)) walk(child, around);

    if (node.type === 'LocalStatement')
      node.variables.forEach(({ name }, index) => around.names.set(name, { value: node.init[index] }));
    if (node.type === 'AssignmentStatement') node.variables.forEach(forget);
    if (!('body' in node)) return;
    const scope = { names: new Map(boundBy(node).map((name) => [name, {}])), outer: around };
    for (const statement of node.body) walk(statement, scope);
  }

  /** A table whose field is assigned is no constant any more, but another name for an object still is. */
  function forget(target: Node): void {
    const isField = target.type === 'MemberExpression' || target.type === 'IndexExpression';
    const local = meanings.get(isField ? target.base : target);
    if (local && (!isField || local.value?.type === 'TableConstructorExpression')) local.value = undefined;
  }

  walk(chunk, { names: new Map() });
  return { constantOf: (name) => meanings.get(name)?.value };
}

/** Less its body, which has a scope of its own. */
function childrenOf(node: Node): Node[] {
  const parts = Object.entries(node).flatMap(([key, value]) => (key === 'body' ? [] : (value as unknown)));
  return parts.filter((part): part is Node => typeof part === 'object' && part !== null && 'type' in part);
}

function boundBy(node: Node): string[] {
  if (node.type === 'ForNumericStatement') return [node.variable.name];
  const names =
    node.type === 'FunctionDeclaration' ? node.parameters : node.type === 'ForGenericStatement' ? node.variables : [];
  return names.flatMap((name) => (name.type === 'Identifier' ? name.name : []));
}
