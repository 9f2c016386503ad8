import { BOTH, type CatalogueEntry } from '../entry';

export const SHIPPING_CODES = {
  'include-mismatch': {
    severity: 'warning',
    editions: BOTH,
    title: 'The include setting misses something',
    explanation:
      'It lists the models and folders that a build, an install or a package takes, by their paths from the project’s folder. A bow works only with all of its states.',
    faults: { 'no-model': 'An entry of include matches no model', 'bow-split': 'Only part of a bow is included' },
  },
  'package-incomplete': {
    severity: 'error',
    editions: BOTH,
    title: 'A package lacks a file',
    explanation:
      'Scripts are found by their file names anywhere in the project, so two that differ cannot share one. Extras go at the root of the zip, under their own names.',
    faults: {
      'script-ambiguous': 'Two different scripts have the name that a model lists',
      'extra-missing': 'An extra is not a file of the project',
      'path-taken': 'Two files would have one path in the package',
    },
  },
  'package-unnamed': {
    severity: 'warning',
    editions: BOTH,
    title: 'A package has no packId',
    explanation:
      'The packId names the package’s folder on a buyer’s server. Without one the project folder’s name stands in, so renaming that folder would give buyers every model twice.',
  },
  'package-holds-path': {
    severity: 'warning',
    editions: BOTH,
    title: 'A file in a package names a folder of your machine',
    explanation:
      'Diptych takes such paths out of models, effects and pictures. Scripts, .yml files and extras are your own text, and ship as they are.',
  },
  'package-breaks': {
    severity: 'warning',
    editions: BOTH,
    title: 'Something that an earlier package held has gone',
    explanation:
      'Buyers name models, animations, bones and locators in their own files. An import overwrites files and removes none, so what has moved or gone stays on their servers until they delete it.',
    faults: {
      model: 'A model of the earlier package has gone',
      animation: 'An animation of the earlier package has gone',
      bone: 'A bone of the earlier package has gone',
      locator: 'A locator of the earlier package has gone',
      moved: 'A model has another path than in the earlier package',
      leftover: 'A file of the earlier package would still be used',
    },
  },
} satisfies Record<string, CatalogueEntry>;
