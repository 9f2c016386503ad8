import type { Field } from '#core/data/forms/field';
import { componentName, isOnJava } from '#core/particles/effect/components';
import type { FieldBadge } from './form';

const BEDROCK_ONLY: FieldBadge = {
  label: 'Bedrock only',
  description: 'The server ignores this, so Java players do not see it.',
};

/** Marks the parts of an effect that Java ignores. */
export function effectMark({ path }: Field): FieldBadge | undefined {
  const [, section, component] = path;
  if (path.length === 2) return section === 'events' ? BEDROCK_ONLY : undefined;
  const isComponent = path.length === 3 && section === 'components';
  return isComponent && !isOnJava(componentName(String(component))) ? BEDROCK_ONLY : undefined;
}
