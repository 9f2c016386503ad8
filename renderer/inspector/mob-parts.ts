import Armchair from '@lucide/svelte/icons/armchair';
import Scan from '@lucide/svelte/icons/scan';
import Smile from '@lucide/svelte/icons/smile';
import Tag from '@lucide/svelte/icons/tag';
import { round } from '#core/base/math/scalar';
import { plural } from '#core/problems/wording';
import type { Readiness } from '#core/server/readiness';
import { project } from '../project/project.svelte';
import type { Icon } from '../ui/icon';

interface MobPart {
  label: string;
  icon: Icon;
  /** Absent when the model lacks it. */
  value: string | undefined;
  advice: string;
}

/** Nothing for a model that neither looks like a mob nor is judged as one. */
export function mobReadinessOf(file: string): Readiness | undefined {
  const readiness = project.model(file)?.summary?.readiness;
  const isJudged = project.facts?.problems.some((found) => found.code === 'mob-incomplete' && found.file === file);
  return readiness?.isMob || isJudged ? readiness : undefined;
}

const NAME_TAGS = { bone: 'at its bone', above: 'on top', none: undefined };

export const mobParts = ({ hitbox, nameTag, heads, seats }: Readiness): MobPart[] => [
  {
    label: 'Hitbox',
    icon: Scan,
    value: hitbox?.map((pixels) => round(pixels / 16, 1)).join('×'),
    advice: 'In blocks. It is the cube in a top-level group named hitbox',
  },
  { label: 'Name tag', icon: Tag, value: NAME_TAGS[nameTag], advice: 'A bone whose name starts with tag_ places it' },
  {
    label: 'Head',
    icon: Smile,
    value: heads > 0 ? plural(heads, 'bone') : undefined,
    advice: 'A bone whose name starts with h_ follows the gaze',
  },
  {
    label: 'Seats',
    icon: Armchair,
    value: seats > 0 ? String(seats) : undefined,
    advice: 'A rider sits on each bone whose name starts with m_',
  },
];
