import { BufferTarget, CanvasSource, getFirstEncodableVideoCodec, Mp4OutputFormat, Output, Quality } from 'mediabunny';
import { drawnFrames, type Film, type Onlooker } from './film';
import { FRAMES_PER_SECOND } from './frame-times';

const QUALITY = new Quality({ bitrate: 8_000_000 });

/** An MP4. The film's sides must be even. */
export async function clipOf(film: Film, onlooker: Onlooker): Promise<Blob> {
  const { width, height } = film.canvas;
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9'], { width, height, quality: QUALITY });
  if (!codec) throw new Error('This browser cannot encode video. Chrome and the desktop app can.');

  const output = new Output({ format: new Mp4OutputFormat(), target: new BufferTarget() });
  const video = new CanvasSource(film.canvas, { codec, quality: QUALITY });
  output.addVideoTrack(video, { frameRate: FRAMES_PER_SECOND });
  await output.start();
  try {
    for await (const frame of drawnFrames(film, onlooker))
      await video.add(frame / FRAMES_PER_SECOND, 1 / FRAMES_PER_SECOND);
    await output.finalize();
    return new Blob([output.target.buffer!], { type: 'video/mp4' });
  } finally {
    // Frees the encoder.
    if (output.state === 'started') await output.cancel();
  }
}
