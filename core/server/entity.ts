import { clamp } from '../base/math/scalar';
import { DisguiseController, type Player } from './disguise';
import { REASONS } from './reasons';
import type { Action, Carrier } from './scenario';
import { type Answer, type Change, type EntityMotion, SCRIPT_DEFAULTS, type Shown, type StateMachine } from './states';
import { type ServerTick, type Stance, UPRIGHT } from './trace';

const SHRINKING_TICKS = 20;
/** Degrees that a mob's body may lag behind its head. */
const NECK_TURN = 45;
const NONE: readonly string[] = [];
const GONE: Shown = { flags: NONE, hasDied: false };

/** A model in the world: its state machine, what carries it, and what both editions are sent. */
export class ModelledEntity {
  private readonly body: Player = { velocity: { x: 0, y: 0, z: 0 }, onGround: true, sneaking: false };
  private readonly disguise?: DisguiseController;
  private stance: Stance = UPRIGHT;
  private lifeTicks = 0;
  private distanceMoved = 0;
  private viewers = 1;
  private removed = false;
  /** Absent until the model starts to shrink away. */
  private shrunkTicks?: number;

  constructor(
    private readonly carrier: Exclude<Carrier, 'held'>,
    private readonly machine: StateMachine,
  ) {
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
        return this.kill();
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
      case 'look':
        if (!living) return REASONS.noGaze;
        this.look(action.yaw, action.pitch);
        return undefined;
      case 'viewers':
        this.viewers = action.count;
        return undefined;
    }
  }

  /** Lets a disguise ask for its animation. Call it before `show`. */
  steer(): Change | undefined {
    return this.removed ? undefined : this.disguise?.tick(this.body);
  }

  /** Runs one tick, short of the change of state that ends it. */
  show(): ServerTick {
    if (this.shrunkTicks === SHRINKING_TICKS) this.removed = true;
    const motion = this.motion();
    const { hasDied, ...layers } = this.removed ? GONE : this.machine.update(motion);
    if (hasDied) this.shrunkTicks ??= 0;
    if (this.shrunkTicks !== undefined && !this.removed) this.shrunkTicks++;
    if (motion?.movesSideways) this.distanceMoved += Math.hypot(this.body.velocity.x, this.body.velocity.z);
    return {
      ...this.stance,
      ...layers,
      scale: 1 - (this.shrunkTicks ?? 0) / SHRINKING_TICKS,
      hidden: NONE,
      isMoving: motion?.movesSideways ?? false,
      distanceMoved: this.distanceMoved,
      lifeTicks: this.lifeTicks++,
      viewers: this.viewers,
      removed: this.removed,
    };
  }

  private kill(): Answer {
    if (this.machine.has('death')) return this.machine.play('death', SCRIPT_DEFAULTS.entity);
    if (this.shrunkTicks !== undefined) return REASONS.alreadyShrinking;
    this.shrunkTicks = 0;
    return REASONS.shrinking;
  }

  private look(yaw: number, headPitch: number): void {
    const headYaw = yaw - 360 * Math.round(yaw / 360);
    // A mob's body faces yaw 0 until its head has turned too far.
    const bodyYaw = this.disguise ? headYaw : clamp(0, headYaw - NECK_TURN, headYaw + NECK_TURN);
    this.stance = { ...this.stance, bodyYaw, headYaw, headPitch };
  }

  /** A prop has an entity under it, which stands still. */
  private motion(): EntityMotion | undefined {
    if (this.carrier === 'prop') return { movesSideways: false, onGround: true };
    if (this.carrier !== 'entity') return undefined;
    const { velocity, onGround } = this.body;
    return { movesSideways: velocity.x !== 0 || velocity.z !== 0, onGround };
  }
}
