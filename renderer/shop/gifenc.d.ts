// The library has no types of its own. These are the parts that we use.
declare module 'gifenc' {
  type Palette = (readonly number[])[];

  export function quantize(rgba: Uint8Array, mostColours: number): Palette;
  export function nearestColorIndex(palette: Palette, colour: readonly number[]): number;
  export function GIFEncoder(): {
    /** `delay` is in milliseconds. The first frame's palette serves each later frame that has none. */
    writeFrame(
      indices: Uint8Array,
      width: number,
      height: number,
      options: { palette?: Palette; delay: number; transparent: boolean },
    ): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };
}
