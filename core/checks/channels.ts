// The channels that the server plays, for the checks of keys to walk.
import { remembered } from '../base/remember';
import { type Animation, type Channel, CHANNELS, type Key, type KeyPoint } from '../model/animation';
import type { Model } from '../model/model';
import type { Place } from '../problems/problem';
import { plural } from '../problems/wording';
import { boneIndexByName, importedTracks, isMalformed, movingAnimations } from '../server/tracks';
import { named } from './check';

type ChannelVisitor = (
  keys: readonly Key[],
  report: (key: Key, detail?: string) => void,
  channel: Channel,
  animation: Animation,
  bone: string,
) => void;

interface PlayedChannel {
  animation: Animation;
  bone: string;
  channel: Channel;
  keys: readonly Key[];
}

// Several checks walk the same list, and making it costs more than most of them.
const playedChannels = remembered((model: Model) => {
  const channels: PlayedChannel[] = [];
  const bones = boneIndexByName(model);
  for (const animation of movingAnimations(model)) {
    for (const track of importedTracks(animation)) {
      const isSkipped = isMalformed(track) || (track.target === 'bone' && !bones.has(track.name));
      if (isSkipped) continue;
      for (const channel of CHANNELS) {
        const keys = track.keys[channel];
        if (keys.length > 0) channels.push({ animation, bone: track.name, channel, keys });
      }
    }
  }
  return channels;
});

/** What `visit` reports of each channel that the server plays. */
export function placesInChannels(model: Model, visit: ChannelVisitor): Place[] {
  const places: Place[] = [];
  playedChannels(model).forEach(({ animation, bone, channel, keys }) => {
    const report = ({ time }: Key, detail?: string): void => {
      const place: Place = { animation: animation.name, bone, channel, time };
      if (detail) place.detail = detail;
      places.push(place);
    };
    visit(keys, report, channel, animation, bone);
  });
  return places;
}

/** `3 keys in animation "idle"`. */
export const keysIn = (places: Place[]): string => `${plural(places.length, 'key')} in ${named('animation', places)}`;

/** To Blockbench, an empty value is 0. */
export const samePoint = (a: KeyPoint, b: KeyPoint): boolean =>
  (a[0] || 0) === (b[0] || 0) && (a[1] || 0) === (b[1] || 0) && (a[2] || 0) === (b[2] || 0);

/** The first place on each bone in each animation, for causes that meet all its channels alike. */
export function oncePerTrack(places: readonly Place[]): Place[] {
  return places.filter(
    ({ animation, bone }, i) => animation !== places[i - 1]?.animation || bone !== places[i - 1]?.bone,
  );
}
