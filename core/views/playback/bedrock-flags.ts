// The server's side of a Bedrock entity: each tick's flags, packed into properties as the release packs them.
import { remembered } from '../../base/remember';
import { flagsOf, type PropertyBit } from '../../pack/bedrock/flags';
import { releaseOf } from '../../releases/releases';
import type { Trace } from '../../server/trace';
import type { ClientEntity } from '../bedrock-client/entity';
import type { Preview } from '../preview';

/** The bits that the server sets for a name. */
const bitsOf = remembered(({ served, settings }: Preview): ((name: string) => PropertyBit[]) => {
  const release = releaseOf(settings);
  const keyOf = (name: string): string => (release.bedrock.ignoresCase ? name.toLowerCase() : name);
  const bits = new Map<string, PropertyBit[]>();
  for (const {
    name,
    bits: [own],
  } of flagsOf(served, release))
    bits.set(keyOf(name), [...(bits.get(keyOf(name)) ?? []), own]);
  return (name) => bits.get(keyOf(name)) ?? [];
});

/** Steps the entity through the trace. Only a change is sent, so playing the same name again restarts nothing. */
export function driveEntity(entity: ClientEntity, preview: Preview, trace: Trace): ClientEntity {
  const sent = new Map<string, number>();
  let sentFlags: readonly string[] = [];
  for (let tick = 0; tick < Math.max(1, trace.length); tick++) {
    const { flags } = trace.at(tick);
    if (flags.length !== sentFlags.length || flags.some((flag, at) => flag !== sentFlags[at])) {
      const values = new Map([...sent.keys()].map((property) => [property, 0]));
      for (const { property, value } of flags.flatMap(bitsOf(preview))) {
        values.set(property, (values.get(property) ?? 0) | value);
      }
      for (const [property, value] of values) {
        if (sent.get(property) !== value) entity.setProperty(property, value);
        sent.set(property, value);
      }
      sentFlags = flags;
    }
    entity.step(tick);
  }
  return entity;
}
