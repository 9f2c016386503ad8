import { quote } from '../../problems/wording';
import { Names } from './names';
import { ANY, type Implementer, type Type } from './type';
import type { Written } from './type-file';

/** The structs that implement one interface. */
export class Implementers {
  readonly all: Implementer[] = [];
  readonly names = new Names<Implementer>();
  private readonly byType = new Map<Type, Implementer>();

  /** A name that another struct has is a fault at `written`. */
  add({ type, names, resourceName }: Implementer, written: Written): void {
    const known = this.byType.get(type);
    const implementer = known ?? { type, names: [] };
    for (const name of names) {
      const holder = this.names.get(name);
      if (holder && holder !== implementer)
        written.fail(`Another implementer is already named ${quote(name)}.`, 'Choose another alias.');
      if (holder || type === ANY) continue;
      implementer.names.push(name);
      this.names.add(name, implementer);
    }
    implementer.resourceName ??= resourceName;
    if (known || implementer.names.length === 0) return;
    this.byType.set(type, implementer);
    this.all.push(implementer);
  }
}
