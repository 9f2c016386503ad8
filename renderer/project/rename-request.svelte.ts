/** The file that the rename dialog is open for. */
export const renameRequest = $state<{ file?: string }>({});
