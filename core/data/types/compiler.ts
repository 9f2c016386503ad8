import { LIMITS } from '../../files/limits';
import { quote } from '../../problems/wording';
import { stringOf } from '../sjson/tree';
import {
  CYCLE_FIX,
  type Declaration,
  type TypeFiles,
  cycleMessage,
  declarationNamed,
  declarationOf,
} from './declaration';
import { declaredDefault, ownDefault, typesInDefault } from './defaults';
import { checkFieldNames } from './field-names';
import { Implementers } from './implementers';
import { blockOf, boolOf, declaredMembers } from './properties';
import { type Members, lastLayer, shapeOf } from './shapes';
import { ANY, type Type } from './type';
import type { TypeFile, Written } from './type-file';

const MOST_TYPES = 100_000;
const MOST_VALUES_IN_DEFAULT = 100_000;

interface Claim {
  origin: Written;
  alias: string | undefined;
}

interface Compiled {
  type: Type;
  declaration: Declaration;
}

/** Turns declarations into types, each once, and reports what is wrong with them to their files. */
export class Compiler {
  private readonly types = new Map<string, Type>();
  private readonly implementers = new Map<string, Implementers>();
  /** How many values each type's default holds. */
  private readonly weights = new Map<Type, number>();
  private readonly declarations = new Map<Type, Declaration>();
  /** The declarations being compiled, each a part of the one before. */
  private readonly open: { key: string; declaration: Declaration }[] = [];
  private readonly postponed: (() => void)[] = [];
  /** Parts come before the types that hold them. */
  private readonly awaitingDefaults: Compiled[] = [];

  private readonly members: Members = {
    now: (uses) => this.part(uses),
    later: (uses, assign) => this.postponed.push(() => assign(this.part(uses))),
    isSwitch: (uses) => declarationOf(uses, this.files)?.kind === 'switch',
    implementersOf: ({ origin }) => this.implementersOf(origin),
  };

  constructor(private readonly files: TypeFiles & { mayImplement(origin: TypeFile): TypeFile[] }) {}

  compile(written: Written): Type {
    const type = this.part([written]);
    // The list grows while it is walked.
    for (const task of this.postponed) task();
    this.postponed.length = 0;
    for (const { type, declaration } of this.awaitingDefaults.splice(0)) {
      type.default = ownDefault(type);
      type.default = declaredDefault(type, declaration);
    }
    return type;
  }

  /** Gathers the implementers of each interface that a struct implements, which finds the aliases that clash. */
  checkAliases(written: Written): void {
    const declaration = declarationOf([written], this.files);
    for (const { origin } of declaration ? this.claimsOf(declaration) : []) this.implementersOf(origin);
  }

  /** Checks each type so far for the fields that its `editor` block names. */
  checkEditors(): void {
    for (const type of this.declarations.keys()) checkFieldNames(type, (held) => this.declarations.get(held));
  }

  /** The interfaces that a struct implements, each with its alias there if it has one. */
  private claimsOf(declaration: Declaration): Claim[] {
    const interfaces: Claim[] = [];
    for (const [name, claims] of declaration.kind === 'struct' ? declaredMembers(declaration, 'implements') : []) {
      const claim = claims.at(-1)!;
      const target = declarationNamed(name, claim, this.files, [], true);
      const alias = stringOf(claim.node);
      if (!target || (alias === undefined && !boolOf(claim))) continue;
      // An inherited alias goes on naming the struct that declared it.
      const isOwn = lastLayer(declaration).child('implements')?.child(name) !== undefined;
      if (target.kind === 'interface') interfaces.push({ origin: target.origin, alias: isOwn ? alias : undefined });
      else
        claim.fail(`${quote(name)} is not an interface.`, 'A struct can implement only an :interface.', {
          span: claim.keySpan,
        });
    }
    return interfaces;
  }

  private part(uses: Written[]): Type {
    const declaration = declarationOf(uses, this.files);
    if (!declaration) return ANY;
    const key = [declaration.origin, ...declaration.layers].map(({ id }) => id).join('\n');
    const known = this.types.get(key);
    if (known) return known;
    if (!this.admits(uses.at(-1)!, declaration, key)) return ANY;

    this.open.push({ key, declaration });
    const type = this.build(declaration) ?? ANY;
    this.open.pop();
    this.types.set(key, type);
    return type;
  }

  private admits(use: Written, declaration: Declaration, key: string): boolean {
    const first = this.open.findIndex((step) => step.key === key);
    if (first !== -1) {
      const inner = this.open.slice(first + 1).flatMap((step) => step.declaration.names);
      use.fail(cycleMessage([...declaration.names.slice(-1), ...inner, ...declaration.names]), CYCLE_FIX);
    } else if (this.open.length >= LIMITS.dataDepth || declaration.layers.length > LIMITS.dataDepth) {
      use.fail(`Types are nested more than ${LIMITS.dataDepth} deep.`, 'Flatten them.');
    } else if (this.types.size >= MOST_TYPES) {
      use.fail(`The project has more than ${MOST_TYPES} types.`, 'Use fewer overrides.');
    } else return true;
    return false;
  }

  private build(declaration: Declaration): Type | undefined {
    const shape = shapeOf(declaration, this.members);
    this.claimsOf(declaration);
    if (!shape) return undefined;
    const [editor, metadata] = [blockOf(declaration, 'editor'), blockOf(declaration, 'metadata')];
    const type: Type = Object.assign(shape, { default: null, editor, metadata });

    const weight = typesInDefault(type).reduce((sum, part) => sum + (this.weights.get(part) ?? 1), 1);
    if (weight > MOST_VALUES_IN_DEFAULT) {
      return lastLayer(declaration).fail(
        `The type holds more than ${MOST_VALUES_IN_DEFAULT} values.`,
        'Make it smaller.',
      );
    }
    this.weights.set(type, weight);
    this.declarations.set(type, declaration);
    type.default = ownDefault(type);
    this.awaitingDefaults.push({ type, declaration });
    return type;
  }

  private implementersOf(origin: Written): Implementers {
    let found = this.implementers.get(origin.id);
    if (found) return found;
    this.implementers.set(origin.id, (found = new Implementers()));

    for (const file of this.files.mayImplement(origin.owner)) {
      for (const written of file.declarations) {
        const declaration = declarationOf([written], this.files);
        const claim = declaration && this.claimsOf(declaration).find((other) => other.origin.id === origin.id);
        if (!claim) continue;
        // An alias that is spelled as its file is still an alias, and outlives a rename.
        const resourceName = written === file.exported && claim.alias !== file.name ? file.name : undefined;
        const names = [claim.alias, resourceName].filter((name) => name !== undefined);
        found.add({ names, resourceName, type: this.compile(written) }, written);
      }
    }
    return found;
  }
}
