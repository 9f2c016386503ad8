import { isObject } from '../../files/json';
import type { Components } from './components';
import { type Appearance, type Colour, FACINGS, type Region } from './effect';
import type { EffectField } from './field';

const WHITE = [1, 1, 1, 1] as const;

export function readAppearance(components: Components): Appearance {
  const billboard = components('particle_appearance_billboard');
  const direction = billboard.get('direction');
  return {
    size: billboard
      .get('size')
      .required()
      .pair(billboard.exists && !billboard.isForBedrock ? 0 : 0.2),
    facing: billboard.get('facing_camera_mode').required().choice(FACINGS, 'rotate_xyz'),
    direction: readDirection(direction),
    leastSpeed: direction.get('min_speed_threshold').number(0.01),
    region: readRegion(billboard.get('uv')),
    tint: readTint(components('particle_appearance_tinting').get('color').required()),
    lit: components('particle_appearance_lighting').object().exists,
  };
}

function readDirection(direction: EffectField): Appearance['direction'] {
  const mode = direction.get('mode').required();
  const vector = direction.get('custom_direction');
  // Mojang's documentation has this spelling, but its schemas and its own effects do not.
  if (mode.isForBedrock && mode.text().toLowerCase() === 'custom_direction') {
    mode.complain('should be "custom", or Java ignores the direction', true);
    mode.ship('custom');
  } else if (mode.choice(['derive_from_velocity', 'custom'], 'derive_from_velocity') !== 'custom') return undefined;
  return vector.required().triple();
}

function readExtent(uv: EffectField, side: string): number {
  const field = uv.get(`texture_${side}`);
  if (!uv.isForBedrock) return Math.trunc(field.number(1));
  // Mojang's documentation also spells these without the underscore, which the server does not read.
  const joined = uv.get(`texture${side}`);
  const extent = Math.trunc(field.number(joined.number(1)));
  joined.ship(undefined);
  if (joined.exists && !field.exists) {
    field.required();
    joined.complain(`should be spelt "texture_${side}", or Java ignores it`, true);
  }
  return field.ship(extent > 0 ? extent : field.misfit('at least 1', 1));
}

function readRegion(uv: EffectField): Region | undefined {
  const textureWidth = readExtent(uv, 'width');
  const textureHeight = readExtent(uv, 'height');
  const [flipbook, stillCorner, stillSize] = [uv.get('flipbook'), uv.get('uv'), uv.get('uv_size')];
  if (!flipbook.exists && !stillCorner.exists && !stillSize.exists) return undefined;

  const corner = flipbook.exists ? flipbook.get('base_UV') : stillCorner;
  const size = flipbook.exists ? flipbook.get('size_UV').numeric() : stillSize;
  const region = {
    textureWidth,
    textureHeight,
    corner: corner.required().pair(0),
    size: size.required().molangs(uv.isForBedrock ? [textureWidth, textureHeight] : [0, 0]),
  };
  if (!flipbook.exists) return region;
  return {
    ...region,
    flipbook: {
      step: flipbook.get('step_UV').numeric().pair(0),
      perSecond: flipbook.get('frames_per_second').numeric().molang(0),
      frames: flipbook.get('max_frame').required().molang(1),
      stretches: flipbook.get('stretch_to_lifetime').flag(),
      loops: flipbook.get('loop').flag(),
    },
  };
}

function readTint(colour: EffectField): Appearance['tint'] {
  const absent = colour.holding(undefined);
  if (!isObject(colour.value)) return { stops: [{ at: 0, colour: readColour(colour) }], interpolant: absent.molang(0) };

  const gradient = colour.get('gradient');
  const stops = isObject(gradient.value)
    ? gradient.numbered()
    : gradient.items().map((stop, i, all) => [i / Math.max(1, all.length - 1), stop.required()] as const);
  const interpolant = colour.get('interpolant').required().molang(0);
  if (stops.length === 0) {
    colour.ship(WHITE);
    return { stops: [{ at: 0, colour: readColour(absent) }], interpolant };
  }
  const read = stops.map(([at, stop]) => ({ at, colour: readColour(stop) }));
  // Mojang's schemas have a gradient of hex colours or of lists, but not of both.
  const isHex = stops.map(([, stop]) => typeof stop.draft.json() === 'string');
  if (isHex.includes(false)) {
    stops.forEach(([, stop], i) => isHex[i] && stop.ship(read[i]!.colour.map((channel) => channel.evaluate())));
  }
  return { stops: read, interpolant };
}

function readColour(field: EffectField): Colour {
  const channels = typeof field.value === 'string' && field.exists ? field.holding(hexChannels(field)) : field;
  return channels.molangs(WHITE, 3);
}

function hexChannels(field: EffectField): number[] | undefined {
  const [, alpha = 'ff', ...rgb] = /^#?([\da-f]{2})?([\da-f]{2})([\da-f]{2})([\da-f]{2})$/i.exec(field.text()) ?? [];
  field.ship(rgb.length > 0 ? field.text().replace(/^#?/, '#') : WHITE);
  if (rgb.length === 0) return field.misfit('a colour such as #RRGGBB or #AARRGGBB', undefined);
  return [...rgb, alpha].map((digits) => parseInt(digits, 16) / 255);
}
