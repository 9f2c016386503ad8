import { BOTH, type CatalogueEntry } from '../entry';

export const DATA_CODES = {
  'sjson-syntax': {
    severity: 'error',
    editions: BOTH,
    title: 'A file has a syntax error',
    explanation:
      'Settings, scenarios, types and data files are SJSON: JSON with optional commas, quotes round keys and outer braces, and with comments.',
  },
  'type-invalid': {
    severity: 'error',
    editions: BOTH,
    title: 'A type file is wrong',
    explanation: 'A declaration names an unknown type, has a property of the wrong kind, or is defined as itself.',
  },
  'data-invalid': {
    severity: 'error',
    editions: BOTH,
    title: 'A value is not allowed',
    explanation:
      'It is of the wrong kind, out of range, not one of the choices, or under a name that this kind of file does not have.',
  },
  'resource-missing': {
    severity: 'error',
    editions: BOTH,
    title: 'A file that is referred to is missing',
    explanation: 'It was moved, renamed or deleted. Renaming through Diptych updates every reference.',
  },
  'data-key-repeated': {
    severity: 'warning',
    editions: BOTH,
    title: 'A key is repeated',
    explanation: 'The last one wins.',
  },
} satisfies Record<string, CatalogueEntry>;
