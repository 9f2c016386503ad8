<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { type DriftLevel, driftLevel, formatDrift } from '#core/compare/drift';
  import Badge from '../ui/Badge.svelte';
  import type { Tone } from '../ui/tone';

  const LEVELS: Record<DriftLevel, { tone: Tone; meaning: string }> = {
    same: { tone: 'success', meaning: 'No drift that anyone could see' },
    slight: { tone: 'warning', meaning: 'Slight drift' },
    visible: { tone: 'error', meaning: 'Drift that players will see' },
  };

  const { pixels, ofEffects = false }: { pixels: number; ofEffects?: boolean } = $props();
  const { tone, meaning } = $derived(LEVELS[driftLevel(pixels)]);
</script>

<Badge {tone} data-tooltip="{meaning}, in {ofEffects ? 'where the particles go' : 'the bones'}">
  {#if ofEffects}<Sparkles size={11} role="img" aria-label="Effects" />{/if}{formatDrift(pixels)} px
</Badge>
