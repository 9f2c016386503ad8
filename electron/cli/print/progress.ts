import { plain } from '#core/files/text';

const REDRAW_MS = 80;
const BAR_CELLS = 24;
const CLEAR_LINE = '\r\x1b[2K';

/** Shows a bar on standard error until the work is done, if that is a terminal. */
export async function withProgress<Result>(
  label: string | (() => string),
  progress: () => [done: number, total: number],
  work: Promise<Result>,
): Promise<Result> {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === 'dumb') return work;

  const timer = setInterval(() => {
    const [done, total] = progress();
    const bar = '━'.repeat(Math.round((BAR_CELLS * done) / Math.max(1, total))).padEnd(BAR_CELLS, '·');
    stderr.write(
      CLEAR_LINE +
        `${bar} ${done}/${total} ${plain(typeof label === 'string' ? label : label())}`.slice(0, stderr.columns - 1),
    );
  }, REDRAW_MS);
  try {
    return await work;
  } finally {
    clearInterval(timer);
    stderr.write(CLEAR_LINE);
  }
}
