import { isObject } from '../../files/json';
import { plainNumber } from '../../model/read/values';
import type { Expression, Scope } from '../../molang/scope';
import { listed } from '../../problems/wording';
import type { Pair, Triple } from './effect';

export type JsonPath = (string | number)[];

/** What reading a file came across. */
export interface Findings {
  expressions: { path: JsonPath; source: string }[];
  /** Values of the wrong kind or under a misspelt key, by their path as text. The default stands in for each. */
  misfits: Map<string, { path: JsonPath; expected: string }>;
}

/** One value of an effect file, present or not. Every way of reading it takes a default, and none can fail. */
export class Field {
  constructor(
    readonly value: unknown,
    readonly path: JsonPath,
    private readonly scope: Scope,
    private readonly findings: Findings,
  ) {}

  get exists(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  get(key: string): Field {
    const { value } = this;
    if (!isObject(value)) return this.child(key, this.misfit('an object', undefined));
    if (Object.hasOwn(value, key)) return this.child(key, value[key]);
    // JSON keys are case-sensitive, so `base_uv` is not `base_UV`.
    const misspelt = Object.keys(value).find((other) => other.toLowerCase() === key.toLowerCase());
    if (misspelt) this.child(misspelt, value[misspelt]).misfit(`spelt "${key}"`, undefined);
    return this.child(key, undefined);
  }

  entries(): [string, Field][] {
    if (!isObject(this.value)) return this.misfit('an object', []);
    return Object.entries(this.value).map(([key, value]) => [key, this.child(key, value)]);
  }

  /** A lone value counts as a list of one. */
  items(): Field[] {
    if (Array.isArray(this.value)) return this.value.map((value: unknown, i) => this.child(i, value));
    return this.exists ? [this] : [];
  }

  /** For an object whose keys are numbers. Sorted by them. */
  numbered(): [number, Field][] {
    return this.entries()
      .flatMap(([key, field]): [number, Field][] =>
        Number.isFinite(Number(key)) ? [[Number(key), field]] : field.misfit('under a key that is a number', []),
      )
      .sort(([a], [b]) => a - b);
  }

  text(fallback = ''): string {
    return typeof this.value === 'string' ? this.value.trim() : this.misfit('text', fallback);
  }

  choice<Choice extends string>(choices: readonly Choice[], fallback: Choice): Choice {
    const text = this.text(fallback).toLowerCase();
    return choices.find((choice) => choice === text) ?? this.misfit(`one of ${listed(choices, Infinity)}`, fallback);
  }

  number(fallback: number): number {
    return plainNumber(this.value) ?? this.misfit('a number', fallback);
  }

  flag(): boolean {
    const text = typeof this.value === 'object' ? '' : String(this.value).toLowerCase();
    if (text === 'true' || text === '1') return true;
    return text === 'false' || text === '0' ? false : this.misfit('true or false', false);
  }

  /** Molang that is left for another scope to compile. */
  script(): string {
    const source = this.text();
    if (source) this.findings.expressions.push({ path: this.path, source: this.value as string });
    return source;
  }

  molang(fallback: number): Expression {
    const { value } = this;
    if (typeof value === 'string') return this.scope.compile(this.script() || fallback);
    const isPlain = typeof value === 'number' || typeof value === 'boolean';
    return this.scope.compile(isPlain ? Number(value) : this.misfit('a number or Molang', fallback));
  }

  optionalMolang(): Expression | undefined {
    return this.exists ? this.molang(0) : undefined;
  }

  /** A list of Molang values, as long as its defaults. It may leave out those past the first `least`. */
  molangs<const Defaults extends readonly number[]>(
    defaults: Defaults,
    least = defaults.length,
  ): { [Index in keyof Defaults]: Expression } {
    const list: unknown[] = Array.isArray(this.value) ? this.value : [];
    if (list.length < least) this.misfit(`a list of ${least} values`, undefined);
    return defaults.map((fallback, i) => this.child(i, list[i]).molang(fallback)) as never;
  }

  pair(fallback: number): Pair {
    return this.molangs([fallback, fallback]);
  }

  triple(): Triple {
    return this.molangs([0, 0, 0]);
  }

  optionalTriple(): Triple | undefined {
    return this.exists ? this.triple() : undefined;
  }

  /** The same place, as if it held this. */
  holding(value: unknown): Field {
    return new Field(value, this.path, this.scope, this.findings);
  }

  /** Notes, once, that the value is there but is not what was `expected`. Gives the fallback. */
  misfit<Value>(expected: string, fallback: Value): Value {
    const { misfits } = this.findings;
    if (!this.exists) return fallback;
    const where = JSON.stringify(this.path);
    if (!misfits.has(where)) misfits.set(where, { path: this.path, expected });
    return fallback;
  }

  private child(key: string | number, value: unknown): Field {
    return new Field(value, [...this.path, key], this.scope, this.findings);
  }
}
