import type { JsonObject } from '../../files/json';
import { readObject } from '../../files/json-values';
import type { MolangValue } from '../../molang/rewrite';
import { type EffectReading, readEffect } from '../../particles/effect/read';

/** An effect's JSON while it is changed for Java. It starts as Bedrock gets it, so each value has one spelling. */
export class Sketch {
  constructor(readonly json: JsonObject) {}

  private get components(): JsonObject {
    return readObject(readObject(this.json.particle_effect).components);
  }

  clone(): Sketch {
    return new Sketch(JSON.parse(JSON.stringify(this.json)) as JsonObject);
  }

  onServer(): EffectReading {
    return readEffect(this.json, 'server');
  }

  /** Changes to it count only if the effect has that component. */
  fieldsOf(name: string): JsonObject {
    return readObject(this.components[`minecraft:${name}`]);
  }

  valueOf(name: string): unknown {
    return this.components[`minecraft:${name}`];
  }

  /** `undefined` takes it away. */
  set(name: string, value: JsonObject | MolangValue[] | undefined): void {
    this.components[`minecraft:${name}`] = value;
  }

  /** Adds the component if need be. */
  assign(name: string, fields: JsonObject): void {
    this.set(name, { ...this.fieldsOf(name), ...fields });
  }

  /** Of those that the server reads. */
  rewriteExpressions(rewrite: (source: string) => string): void {
    for (const { path, source } of this.onServer().expressions) {
      const owner = path.slice(0, -1).reduce((value, key) => value[key] as JsonObject, this.json);
      owner[path.at(-1)!] = rewrite(source);
    }
  }
}
