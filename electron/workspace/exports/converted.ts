import type { LiveProject } from '../project/live-project';

/** Waits until a project is settled, telling how far it is, from 0 to 1. Throws the signal's reason. */
export async function converted(
  project: LiveProject,
  signal: AbortSignal | undefined,
  onProgress: (done: number) => void,
): Promise<void> {
  signal?.throwIfAborted();
  const tell = (): void => onProgress(project.progress[0] / Math.max(1, project.progress[1]));
  const stop = project.onChange(tell);
  await Promise.race([project.settled(), new Promise((resolve) => signal?.addEventListener('abort', resolve))]);
  stop();
  signal?.throwIfAborted();
  tell();
}
