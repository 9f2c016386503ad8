export const STATUS = { clean: 0, hasErrors: 1, couldNotRun: 2 } as const;
