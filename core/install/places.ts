// Where an install puts things, from the server's root.

export const OWN_FOLDER = '.diptych';
/** Holds the backups. */
export const JOURNAL_FOLDER = `${OWN_FOLDER}/installs`;

export const isOwnRecord = (path: string): boolean => path.startsWith(`${OWN_FOLDER}/`);
