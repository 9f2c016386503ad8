// Project paths: relative to the project's root, with `/`. The root itself is ''.

export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));
export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
/** Of a path as any system writes it. */
export const lastPartOf = (path: string): string => nameOf(path.trim().replaceAll('\\', '/'));
export const inFolder = (folder: string, name: string): string => (folder ? `${folder}/${name}` : name);
/** The path, and then each folder above it but the root. */
export const withFolders = (path: string): string[] => (path ? [path, ...withFolders(folderOf(path))] : []);
export const withoutExtension = (path: string): string => path.replace(/\.[^./]*$/, '');

/** In lower case, without the dot; '' when there is none. */
export const extensionOf = (path: string): string => path.slice(withoutExtension(path).length + 1).toLowerCase();

export const isModelPath = (path: string): boolean => /\.(bb|fm)model$/i.test(path);

/** One spelling for all the paths that Windows or macOS would take for the same. */
export const folded = (path: string): string => path.normalize('NFC').toLowerCase();

/** Windows keeps some names for devices, and forbids some characters and endings. */
export const isWindowsName = (name: string): boolean =>
  !/^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]) *(\.|$)|[<>:"|?*\p{Cc}]|[. ]$/iu.test(name);

/** Whether a path from an untrusted file stays below the folder that it is joined to, on every system. */
export function isPlainPath(path: string): boolean {
  return !/[\\\0]|^[a-z]:/i.test(path) && path.split('/').every((name) => !/^\.{0,2}$/.test(name));
}
