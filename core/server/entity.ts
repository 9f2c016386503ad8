import type { Model } from '../model/model';
import type { ServerSettings } from '../settings/settings';
import { CarrierBody } from './body';
import { DisguiseController } from './disguise';
import { REASONS } from './reasons';
import type { Release } from './release';
import type { Action, Carrier } from './scenario';
import { type Answer, type Change, SCRIPT_DEFAULTS, type StateMachine } from './states';
import { hideFlag, type ServerTick } from './trace';
import { Turning } from './turning';

/** A model on one server. */
export interface ServedModel {
  model: Pick<Model, 'animations' | 'bones' | 'hitbox'>;
  release: Release;
  server: ServerSettings;
}

/** A model in the world: its state machine, what carries it, and what both editions are sent. */
export class ModelledEntity {
  private readonly body: CarrierBody;
  private readonly disguise?: DisguiseController;
  private hidden: readonly string[] = [];
  private viewers = 1;
  private removed = false;
  private isDying = false;
  private scale = 1;

  constructor(
    private readonly carrier: Exclude<Carrier, 'held'>,
    private readonly machine: StateMachine,
    private readonly served: ServedModel,
  ) {
    const hasInertia = carrier === 'entity' && served.release.entity.turnsWithInertia;
    this.body = new CarrierBody(carrier, hasInertia ? Turning.of(served.model, served.server) : undefined);
    if (carrier === 'disguise') this.disguise = new DisguiseController(machine);
  }

  /** Gives no answer to an action that only changes the circumstances. */
  act(action: Action): Answer | undefined {
    if (this.removed) return REASONS.gone;
    const living = this.carrier === 'entity' || this.carrier === 'disguise';
    switch (action.type) {
      case 'play':
        return this.machine.play(action.animation, action);
      case 'attack':
        return this.disguise ? this.disguise.swing() : this.machine.play('attack', SCRIPT_DEFAULTS.entity);
      case 'stop':
        return this.machine.stop();
      case 'kill':
        if (this.machine.has('death')) return this.machine.play('death', SCRIPT_DEFAULTS.entity);
        this.removed = true;
        return REASONS.noDeath;
      case 'remove':
        this.removed = true;
        return REASONS.removed;
      case 'move':
        this.body.velocity = action.velocity;
        this.body.onGround = action.onGround;
        return living ? undefined : REASONS.noMotion;
      case 'sneak':
        this.body.sneaking = action.on;
        return this.disguise ? undefined : REASONS.noSneak;
      case 'swim':
      case 'steer':
        if (!this.served.release.entity.readsWaterAndRider) return REASONS.noWaterOrRider;
        if (this.carrier !== 'entity') return REASONS.noMob;
        this.body[action.type === 'swim' ? 'inWater' : 'isSteered'] = action.on;
        return undefined;
      case 'hide':
        return this.hide(action.bone, action.on);
      case 'look':
        if (!living) return REASONS.noGaze;
        this.body.look(action.yaw, action.pitch);
        return undefined;
      case 'viewers':
        this.viewers = action.count;
        return undefined;
    }
  }

  /** Lets a disguise ask for its animation. Call it before `show`. */
  chooseDisguise(): Change | undefined {
    return this.removed ? undefined : this.disguise?.tick(this.body);
  }

  /** Runs one tick, short of the machine's `settle`. */
  show(): ServerTick {
    const { hidden, viewers } = this;
    const stance = this.body.turn(this.isDying);
    const { motion, ...queries } = this.body.move();
    const shown = this.removed ? undefined : this.machine.update(motion);
    this.scale = Math.max(0, shown?.scale ?? this.scale);
    this.removed = shown?.removed ?? true;
    this.isDying = shown?.base?.animation.name === 'death';
    const common = { ...stance, ...queries, hidden, viewers, scale: this.scale, removed: this.removed };
    if (!shown || this.removed) return { ...common, flags: [] };
    return { ...shown, ...common, flags: [...shown.flags, ...hidden.map(hideFlag)] };
  }

  private hide(name: string, on: boolean): Answer | undefined {
    const { model, release } = this.served;
    const bone = name.toLowerCase();
    if (!release.entity.hidesBones) return REASONS.noHiding;
    if (!model.bones.some((each, index) => index > 0 && each.name.toLowerCase() === bone)) return REASONS.noBone(name);
    this.hidden = [...this.hidden.filter((other) => other !== bone), ...(on ? [bone] : [])];
    return on ? REASONS.hidden : undefined;
  }
}
