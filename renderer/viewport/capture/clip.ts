import { BufferTarget, CanvasSource, getFirstEncodableVideoCodec, Mp4OutputFormat, Output, Quality } from 'mediabunny';
import type { Surface } from '../surface';
import { FRAMES_PER_SECOND } from './frame-times';
import { Sheet } from './sheet';

/** Phones and chat apps may refuse more. */
const LARGEST = { width: 1920, height: 1080 };
const QUALITY = new Quality({ bitrate: 8_000_000 });

interface Options {
  /** From 0 to 1. */
  onprogress: (done: number) => void;
  signal: AbortSignal;
}

/**
 * An MP4 of the panes, with a frame for each of these times on the clock, or nothing if it was cancelled.
 * It is drawn frame by frame, so a slow machine takes longer and makes the same clip.
 */
export async function clipOf(
  surface: Surface,
  times: readonly number[],
  { onprogress, signal }: Options,
): Promise<Blob | undefined> {
  const sheet = new Sheet(surface, LARGEST);
  const { width, height } = sheet.canvas;
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9'], { width, height, quality: QUALITY });
  if (!codec) throw new Error('This browser cannot encode video. Chrome and the desktop app can.');

  const output = new Output({ format: new Mp4OutputFormat(), target: new BufferTarget() });
  const video = new CanvasSource(sheet.canvas, { codec, quality: QUALITY });
  output.addVideoTrack(video, { frameRate: FRAMES_PER_SECOND });
  await output.start();
  try {
    for (const [frame, time] of times.entries()) {
      if (signal.aborted) return undefined;
      sheet.draw(time);
      await video.add(frame / FRAMES_PER_SECOND, 1 / FRAMES_PER_SECOND);
      onprogress((frame + 1) / times.length);
      await letTheWindowAnswer();
    }
    await output.finalize();
    return new Blob([output.target.buffer!], { type: 'video/mp4' });
  } finally {
    surface.invalidate();
    // Frees the encoder.
    if (output.state === 'started') await output.cancel();
  }
}

const letTheWindowAnswer = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
