import { clamp } from '../../base/math/scalar';
import { isObject } from '../../files/json';
import { plainNumber } from '../../files/json-values';
import { forBedrock, type MolangUse } from '../../molang/for-bedrock';
import { LARGEST_FLOAT } from '../../molang/functions';
import type { Expression, Scope } from '../../molang/scope';
import { listed } from '../../problems/wording';
import { Draft } from './draft';
import type { ExpressionPair, Runner, ExpressionTriple } from './effect';
import type { EffectFindings, EffectMisfit, JsonPath } from './findings';

/** What all the fields of one reading share. */
export interface Reader extends EffectFindings {
  runner: Runner;
  scope: Scope;
  /** Those that were asked for a key. */
  objects: EffectField[];
}

const isGiven = (value: unknown): boolean =>
  value !== undefined && value !== null && (typeof value !== 'string' || value.trim() !== '');

/**
 * One value of an effect file, present or not: null and blank text are not. Every way of reading it takes a default,
 * none can fail, and each leaves what it made of the value in the draft.
 */
export class EffectField {
  readonly exists: boolean;
  private isNumeric = false;

  constructor(
    readonly value: unknown,
    readonly path: JsonPath,
    private readonly reader: Reader,
    readonly draft = new Draft('', isGiven(value)),
  ) {
    this.exists = isGiven(value);
  }

  get isForBedrock(): boolean {
    return this.reader.runner === 'bedrock';
  }

  /** Bedrock refuses an effect without it, or has another default, so ours is written out. */
  required(): this {
    this.draft.isRequired = true;
    return this;
  }

  /** Bedrock takes no Molang here, though the server does. */
  numeric(): this {
    this.isNumeric = this.isForBedrock;
    return this;
  }

  /** Says what Bedrock gets for this value, and gives that back. */
  ship<Value>(value: Value): Value {
    this.draft.settle(value);
    return value;
  }

  object(): this {
    if (!isObject(this.value)) this.misfit('an object', undefined);
    if (!this.draft.form) this.reader.objects.push(this);
    this.draft.form = 'object';
    return this;
  }

  get(key: string): EffectField {
    const { value } = this.object();
    if (!isObject(value)) return this.child(key, undefined);
    if (Object.hasOwn(value, key)) return this.child(key, value[key]);
    // JSON keys are case-sensitive, so `base_uv` is not `base_UV`.
    const misspelt = Object.keys(value).find((other) => other.trim().toLowerCase() === key.toLowerCase());
    if (misspelt)
      this.child(misspelt, value[misspelt]).misfit(`spelt "${key}"`, undefined, { part: 'key', names: [key] });
    return this.child(key, undefined);
  }

  /** `spell` gives each key as Bedrock needs it. */
  entries(spell = (key: string): string => key.trim()): [string, EffectField][] {
    const { value } = this.object();
    return Object.entries(isObject(value) ? value : {}).map(([key, inner]) => {
      const field = this.child(key, inner);
      return [(field.draft.name = spell(key)), field];
    });
  }

  /** The keys that nothing has asked for. */
  strays(): EffectField[] {
    const entries = Object.entries(isObject(this.value) ? this.value : {});
    return entries.filter(([key]) => !this.draft.has(key)).map(([key, value]) => this.child(key, value));
  }

  /** A lone value counts as a list of one. */
  items(): EffectField[] {
    this.draft.form = 'list';
    if (Array.isArray(this.value)) return this.value.map((value: unknown, i) => this.child(i, value));
    return this.exists ? [new EffectField(this.value, this.path, this.reader, this.draft.part(0, true))] : [];
  }

  /** For an object whose keys are numbers. Sorted by them. */
  numbered(): [number, EffectField][] {
    return this.entries()
      .flatMap(([key, field]): [number, EffectField][] => {
        const at = plainNumber(key);
        return at === undefined ? field.misfit('under a key that is a number', []) : field.exists ? [[at, field]] : [];
      })
      .sort(([a], [b]) => a - b);
  }

  text(fallback = ''): string {
    const text = (typeof this.value === 'string' && this.value.trim()) || this.misfit('text', fallback);
    this.ship(text || undefined);
    return text;
  }

  choice<Choice extends string>(choices: readonly Choice[], fallback: Choice): Choice {
    const text = this.text(fallback).toLowerCase();
    const chosen = choices.find((choice) => choice === text);
    return this.ship(
      chosen ?? this.misfit(`one of ${listed(choices, Infinity)}`, fallback, { part: 'value', names: choices }),
    );
  }

  number(fallback: number): number {
    return this.ship(plainNumber(this.value) ?? this.misfit('a number', fallback));
  }

  flag(): boolean {
    const text = typeof this.value === 'object' ? '' : String(this.value).trim().toLowerCase();
    if (!['true', '1', 'false', '0'].includes(text)) this.misfit('true or false', undefined);
    return this.ship(text === 'true' || text === '1');
  }

  /** Molang that is run for what it sets. Gives its text, since it may be for another scope to compile. */
  script(): string {
    const text = typeof this.value === 'number' ? '' : (this.molangText('script') ?? this.misfit('Molang', ''));
    this.ship(text || undefined);
    return text;
  }

  optionalScript(): Expression | undefined {
    const text = this.script();
    return text ? this.reader.scope.compile(text) : undefined;
  }

  molang(fallback: number): Expression {
    const { value } = this;
    const isPlain = typeof value === 'number' || typeof value === 'boolean';
    const given = isPlain ? Number(value) : (this.molangText('value') ?? this.misfit('a number or Molang', fallback));
    const source = this.isForBedrock && Number.isFinite(Number(given)) ? Number(given) : given;
    const expression = this.reader.scope.compile(source);
    if (this.isNumeric && !expression.isConstant) {
      return this.reader.scope.compile(this.ship(this.misfit('a plain number, for Bedrock', fallback)));
    }
    if (typeof source === 'number') this.ship(clamp(source, -LARGEST_FLOAT, LARGEST_FLOAT));
    else this.ship(this.isNumeric ? expression.evaluate() : source);
    return expression;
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
    if (list.length > defaults.length) this.misfit(`a list of ${defaults.length} values`, undefined);
    this.draft.form = 'list';
    return defaults.map((fallback, i) => this.child(i, list[i]).required().molang(fallback)) as never;
  }

  pair(fallback: number): ExpressionPair {
    return this.molangs([fallback, fallback]);
  }

  triple(): ExpressionTriple {
    return this.molangs([0, 0, 0]);
  }

  optionalTriple(): ExpressionTriple | undefined {
    return this.exists ? this.triple() : undefined;
  }

  /** The same place, as if it held this. Reading that changes nothing for Bedrock. */
  holding(value: unknown): EffectField {
    return new EffectField(value, this.path, this.reader);
  }

  /** Notes that the value is there but is not what was `expected`. Gives the fallback. */
  misfit<Value>(expected: string, fallback: Value, known?: EffectMisfit['known']): Value {
    this.complain(`should be ${expected}`, false, known);
    return fallback;
  }

  /** Only the first complaint of a value counts. */
  complain(complaint: string, isKept: boolean, known?: EffectMisfit['known']): void {
    if (!this.exists) return;
    const { misfits } = this.reader;
    const where = JSON.stringify(this.path);
    if (!misfits.has(where)) misfits.set(where, { path: this.path, complaint, isKept, ...(known && { known }) });
  }

  /** As the runner is given it. Mojang's schemas also allow `{ expression, version }`. */
  private molangText(use: MolangUse): string | undefined {
    const source = isObject(this.value) ? this.value.expression : this.value;
    if (typeof source !== 'string' || !isGiven(source)) return undefined;
    const onBedrock = this.isForBedrock ? forBedrock(source, use) : undefined;
    const path = source === this.value ? this.path : [...this.path, 'expression'];
    this.reader.expressions.push({ path, source, onBedrock });
    return onBedrock ? onBedrock.text : source.trim();
  }

  private child(key: string | number, value: unknown): EffectField {
    const field = new EffectField(value, [...this.path, key], this.reader, this.draft.part(key, isGiven(value)));
    field.isNumeric = this.isNumeric;
    return field;
  }
}
