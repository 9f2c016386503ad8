import { setTriple, type Triple } from '../../animation/values';
import { type Affine, copy, identity, multiply, rotationOf, translate } from '../../base/math/affine';
import { lerp } from '../../base/math/scalar';
import type { Axis } from '../../base/math/vector';
import type { Channel } from '../../model/animation';
import { releaseOf } from '../../releases/releases';
import { type Attachment, placeAttachment, seatsOf } from '../../server/posing/attachments';
import { PoseMixer } from '../../server/posing/mixer';
import { createJavaPoser, type JavaPoser } from '../../server/posing/poser';
import type { Posing } from '../../server/posing/posing';
import type { Trace } from '../../server/trace';
import type { Preview } from '../preview';
import { ChainOverlay } from './chain-overlay';
import type { Playback, PlayRequest } from './playback';
import { framesOf } from './traces';

/** A pose that the server sent. */
interface Packet {
  poser: JavaPoser;
  tick: number;
}

interface PlacedAttachment extends Attachment {
  position: Triple;
}

const HALF_TURN = rotationOf([0, 180, 0]);
const earlier: Triple = [0, 0, 0];

/**
 * When a pose arrives, the client glides to its position over one tick. It takes the rotation and scale at once,
 * unless the release lets a living mob's bones ride it.
 */
export class JavaPlayback implements Playback {
  readonly view = 'java';
  readonly pose: readonly Affine[];
  readonly nameTags: readonly PlacedAttachment[];
  readonly seats: readonly PlacedAttachment[];
  readonly chains: readonly ChainOverlay[];
  visible = true;
  private readonly mixer: PoseMixer;
  private readonly drawRiding: Posing['drawBetweenTicks'];
  private asOnServer?: Affine[];
  /** The share of a tick until the last pose has arrived. */
  private toGo = 0;
  private from: Packet;
  private to: Packet;

  constructor(
    preview: Preview,
    private readonly trace: Trace,
    playRequest: PlayRequest,
    seed: number,
  ) {
    const { served } = preview;
    const release = releaseOf(preview.settings);
    this.mixer = new PoseMixer(served, release.framesOfEntity(framesOf(preview), trace, seed), trace, release.states);
    const isMob = playRequest.kind !== 'scenario' || playRequest.scenario.kind === 'entity';
    this.drawRiding = isMob ? release.drawBetweenTicks : undefined;
    this.from = { poser: createJavaPoser(served, release), tick: -1 };
    this.to = { poser: createJavaPoser(served, release), tick: -1 };
    this.pose = served.bones.map(identity);
    this.nameTags = release.nameTagsOf(served).map((tag) => ({ ...tag, position: [0, 0, 0] }));
    this.seats = seatsOf(served).map((seat) => ({ ...seat, position: [0, 0, 0] }));
    this.chains = this.to.poser.chains.map((chain) => new ChainOverlay(served, chain));
  }

  seek(tick: number): void {
    // The allowance keeps a sum of fractions that overshoots a tick from showing the next one.
    const arriving = Math.max(0, Math.ceil(tick - 1e-6));
    const toGo = arriving === 0 ? 0 : Math.max(0, arriving - tick);
    if (this.to.tick === arriving - 1) this.swap();
    if (toGo > 0) this.receive(this.from, arriving - 1);
    const to = this.receive(this.to, arriving);
    const from = toGo > 0 ? this.from.poser : to;

    const { removed, base, scale } = this.trace.at(arriving);
    const isDying = base?.animation.name === 'death' || scale < 1;
    const drawRiding = toGo > 0 && !isDying ? this.drawRiding : undefined;
    this.visible = !removed;
    this.toGo = toGo;
    for (let bone = 0; bone < this.pose.length; bone++) {
      if (drawRiding) drawRiding(this.pose[bone]!, from.world[bone]!, to.world[bone]!, toGo, to.toCentres[bone]!);
      else holdBack(copy(this.pose[bone]!, to.pose[bone]!), from.world[bone]!, to.world[bone]!, toGo);
    }
    for (const tag of this.nameTags) glide(tag, from, to, toGo);
    for (const seat of this.seats) glide(seat, from, to, toGo);
    for (let i = 0; i < this.chains.length; i++) {
      const { target, offset } = to.chains[i]!;
      const rest = target.position;
      setTriple(this.chains[i]!.goal, rest[0] + offset[0], rest[1] + offset[1], rest[2] + offset[2]);
      this.chains[i]!.follow(this.pose);
    }
  }

  serverPose(): readonly Affine[] {
    const { world, toCentres } = this.to.poser;
    this.asOnServer ??= world.map(identity);
    for (let bone = 0; bone < world.length; bone++) {
      const centre = toCentres[bone]!;
      const pose = multiply(copy(this.asOnServer[bone]!, HALF_TURN), world[bone]!);
      holdBack(
        translate(pose, -centre[0], -centre[1], -centre[2]),
        this.from.poser.world[bone]!,
        world[bone]!,
        this.toGo,
      );
    }
    return this.asOnServer;
  }

  channelValue(bone: number, channel: Channel, axis: Axis): number {
    return this.to.poser.values[bone]![channel][axis];
  }

  private swap(): void {
    const { from } = this;
    this.from = this.to;
    this.to = from;
  }

  private receive(packet: Packet, tick: number): JavaPoser {
    if (packet.tick === tick) return packet.poser;
    this.mixer.seek(tick);
    packet.poser.showMixed(this.mixer, this.trace.at(tick));
    packet.tick = tick;
    return packet.poser;
  }
}

/** Moves a pose back along its entity's path. The server's world is half a turn from model space. */
function holdBack(pose: Affine, from: Readonly<Affine>, to: Readonly<Affine>, share: number): void {
  pose[3] -= (from[3] - to[3]) * share;
  pose[7] += (from[7] - to[7]) * share;
  pose[11] -= (from[11] - to[11]) * share;
}

function glide(marker: PlacedAttachment, from: JavaPoser, to: JavaPoser, toGo: number): void {
  const { position } = marker;
  placeAttachment(earlier, marker, from.world);
  placeAttachment(position, marker, to.world);
  for (let axis = 0; axis < 3; axis++) position[axis] = lerp(position[axis]!, earlier[axis]!, toGo);
}
