import type { Flipbook } from './model';

export interface FlipbookStep {
  frame: number;
  ticks: number;
}

export const forwards = (frameCount: number): number[] => Array.from({ length: frameCount }, (_, frame) => frame);

/** One round, in the order of play. */
export function stepsOf({ frameCount, frameTicks, order, stepTicks }: Flipbook): FlipbookStep[] {
  return (order ?? forwards(frameCount)).map((frame, step) => ({ frame, ticks: stepTicks?.[step] ?? frameTicks }));
}
