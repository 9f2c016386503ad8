import { REASONS } from './reasons';
import type { Velocity } from './scenario';
import type { Answer, Change, StateMachine } from './states';

/** However long the one-shot is. */
const BLOCKED_TICKS = 20;
/** Blocks a tick. */
const WALKING_SPEED = 0.01;

export interface Player {
  velocity: Velocity;
  onGround: boolean;
  sneaking: boolean;
}

/** Chooses a disguised player's animation in each tick, and asks the state machine for it. */
export class DisguiseController {
  private countdown = 0;
  private swinging = false;
  private wasOnGround = true;
  private choice?: string;

  constructor(private readonly machine: StateMachine) {}

  /** Answers only when the swing is not played in this tick. */
  swing(): Answer | undefined {
    if (!this.machine.has('attack')) return REASONS.noSwing;
    this.swinging = true;
    return this.countdown > 1 ? REASONS.swingWaits(this.countdown - 1) : undefined;
  }

  tick({ velocity, onGround, sneaking }: Player): Change | undefined {
    const jumping = this.wasOnGround && !onGround && velocity.y > 0;
    this.wasOnGround = onGround;
    this.countdown = Math.max(0, this.countdown - 1);
    if (this.countdown > 0) return undefined;

    const walking = Math.hypot(velocity.x, velocity.z) > WALKING_SPEED;
    const candidates = { attack: this.swinging, jump: jumping, sneak: sneaking, walk: walking, idle: true };
    const choice = Object.entries(candidates).find(([name, applies]) => applies && this.machine.has(name))?.[0];
    const once = choice === 'attack' || choice === 'jump';
    const changed = choice !== this.choice;
    this.choice = choice;
    this.swinging = false;
    if (choice === undefined || (!once && !changed)) return undefined;

    if (once) this.countdown = BLOCKED_TICKS;
    const request = `The disguise chooses ${choice}${once ? `, for ${BLOCKED_TICKS} ticks` : ''}`;
    return { request, ...this.machine.play(choice, { blend: false, loop: !once }) };
  }
}
