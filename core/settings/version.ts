const VERSION = /^v?(\d{1,6})\.(\d{1,6})(?:\.(?:\d+|x))*(?:[-+][\w.+-]*)?$/i;

/** The first two numbers of a plugin's version, such as `2.16.0` or `v2.15-SNAPSHOT`. Nothing for other text. */
export function versionNumbers(text: string): [major: number, minor: number] | undefined {
  const found = VERSION.exec(text.trim());
  return found ? [Number(found[1]), Number(found[2])] : undefined;
}
