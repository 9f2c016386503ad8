<script lang="ts">
  import { EFFECT_PRESETS, type PresetName } from '#core/create/presets';
  import { paintSprite, type SpriteArt } from '#core/create/sprites';

  let { value = $bindable() }: { value: PresetName } = $props();

  function painting(sprite: SpriteArt, tint: string): (canvas: HTMLCanvasElement) => void {
    return (canvas) => {
      const { width, height, pixels } = paintSprite(sprite);
      const channels = [1, 3, 5].map((at) => parseInt(tint.slice(at, at + 2), 16) / 255);
      const tinted = Uint8ClampedArray.from(pixels, (level, index) => level * (channels[index % 4] ?? 1));
      Object.assign(canvas, { width, height });
      canvas.getContext('2d')?.putImageData(new ImageData(tinted, width), 0, 0);
    };
  }
</script>

<div role="radiogroup" aria-label="Preset">
  {#each Object.entries(EFFECT_PRESETS) as [name, { label, description, sprite, colours }] (name)}
    <label>
      <input class="visually-hidden" type="radio" name="preset" value={name} bind:group={value} />
      <canvas {@attach painting(sprite, colours[1]!)}></canvas>
      <strong>{label}</strong>
      <span class="hint">{description}</span>
    </label>
  {/each}
</div>

<style>
  label {
    position: relative;
    display: grid;
    grid-template-columns: auto 52px 1fr;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    cursor: pointer;
  }
  label:hover {
    background: var(--bg-hover);
  }
  label:has(:checked) {
    background: var(--bg-selected);
  }
  label:has(:focus-visible) {
    outline: 1.5px solid var(--accent-text);
  }
  canvas {
    box-sizing: content-box;
    width: 24px;
    height: 24px;
    padding: var(--space-1);
    border-radius: var(--radius);
    background: var(--bg-stage);
    image-rendering: pixelated;
  }
</style>
