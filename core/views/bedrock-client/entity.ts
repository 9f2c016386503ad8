import { Skeleton } from '../../animation/skeleton';
import type { BoneValues } from '../../animation/values';
import { propertyQuery } from '../../pack/bedrock/flags';
import type { EntityQueries } from '../../server/trace';
import { ClientAnimation } from './animation';
import type { EntityDefinition } from './bundle';
import { ClientController, type ControllerDefinition } from './controller';
import { ClientMolang } from './molang';

/**
 * One entity on a Bedrock client. Tell it of every change of its properties in order, then pose it at any time.
 * There is a controller for each animation, so one is made and stepped only once a property that it reads is set.
 */
export class ClientEntity extends Skeleton {
  /** By the query that reads each. */
  private readonly properties = new Map<string, number>();
  private readonly molang = new ClientMolang();
  /** In the order of `animate`. */
  private readonly controllers: ClientController[] = [];
  private readonly byDefinition = new Map<ControllerDefinition, ClientController>();
  /** The controllers that may have a transition to make. */
  private readonly awake = new Set<ClientController>();
  private readonly bound = new Map<string, ClientAnimation>();
  private readonly valuesByName: Map<string, BoneValues>;

  constructor(private readonly definition: EntityDefinition) {
    super(definition.bones);
    this.valuesByName = new Map(definition.bones.map(({ name }, bone) => [name, this.values[bone]!]));
    for (const controller of definition.selfStarting) this.wake(controller);
  }

  /** Controllers remember when it changed. Keys read its latest value. */
  setProperty(name: string, value: number): void {
    const query = propertyQuery(name);
    this.molang.setQuery(query, value);
    this.properties.set(query, value);
    for (const controller of this.definition.readersOf.get(query) ?? []) this.wake(controller);
  }

  /** Lets each controller make one transition. They read only properties, so they rest while those do. */
  step(tick: number): void {
    if (this.awake.size === 0) return;
    const { scope } = this.definition;
    scope.reset();
    for (const [query, value] of this.properties) scope.set(query, value);
    for (const controller of this.awake) if (!controller.step(tick)) this.awake.delete(controller);
  }

  /** Each frame starts from rest, and the animations add up before they become a transform. Allocates nothing. */
  seek(tick: number, crossFades: boolean, queries: EntityQueries): void {
    this.molang.beginFrame(tick, queries);
    // A key may read a variable that a later key set in the frame before.
    for (let frames = this.molang.hasVariables ? 2 : 1; frames > 0; frames--) {
      this.reset();
      for (const controller of this.controllers) controller.add(tick, crossFades);
    }
    this.placeAll();
  }

  isFadingIn(shortName: string, tick: number): boolean {
    return this.controllers.some((controller) => controller.isFadingIn(shortName, tick));
  }

  private wake(definition: ControllerDefinition): void {
    let controller = this.byDefinition.get(definition);
    if (!controller) {
      controller = new ClientController(definition, (shortName) => this.animationNamed(shortName));
      this.byDefinition.set(definition, controller);
      const before = this.controllers.findLastIndex((other) => other.definition.place < definition.place);
      this.controllers.splice(before + 1, 0, controller);
    }
    this.awake.add(controller);
  }

  private animationNamed(shortName: string): ClientAnimation | undefined {
    const json = this.definition.animations.get(shortName);
    if (json && !this.bound.has(shortName))
      this.bound.set(shortName, new ClientAnimation(json, this.valuesByName, this.molang));
    return this.bound.get(shortName);
  }
}
