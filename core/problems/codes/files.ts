import { BOTH, type CatalogueEntry } from '../entry';

export const FILE_CODES = {
  'file-unreadable': {
    severity: 'error',
    editions: BOTH,
    title: 'The file cannot be read',
    explanation:
      'It is empty, cut short, not JSON or not a model, so the model is missing from the pack. Save it again from Blockbench, or restore it from a backup.',
  },
  'file-too-large': {
    severity: 'error',
    editions: BOTH,
    title: 'The file is past a limit',
    explanation:
      'Diptych limits file size, image size, nesting and animation length, each far above what real models need. The model is left out and the others still load.',
  },
  'project-empty': {
    severity: 'warning',
    editions: BOTH,
    title: 'The project has no models',
    explanation: 'A pack built from it would take every model away from players, so a strict check or build fails.',
  },
  'models-skipped': {
    severity: 'info',
    editions: BOTH,
    title: 'Models are skipped',
    explanation:
      'The server keeps its own files in folders named output, imports and models_disabled, so Diptych leaves out what is in them. Newer releases also pass over a model whose name starts with a dot.',
  },
  'mute-hides-absence': {
    severity: 'info',
    editions: BOTH,
    title: 'Something is missing from the pack',
    explanation: 'A model, a folder or a merged pack cannot be read. Muting that problem does not bring it back.',
  },
  'mute-file-missing': {
    severity: 'info',
    editions: BOTH,
    title: 'A mute names a file that is not there',
    explanation: 'The file was renamed, moved or deleted, so the mute does nothing any more.',
  },
  'file-stray': {
    severity: 'info',
    editions: BOTH,
    title: 'A stray file among the models',
    explanation:
      'The server warns at every start about files in its models folder that are neither models nor their companions (.yml, .yaml, .png, .json).',
  },
  'path-not-allowed': {
    severity: 'error',
    editions: BOTH,
    title: 'A path leads out of the project',
    explanation:
      'A symbolic link or a merged pack lies outside the project’s folder. A project may come from anyone, so Diptych reads there only after you allow it.',
  },
  'conversion-failed': {
    severity: 'error',
    editions: BOTH,
    title: 'Diptych failed on this model',
    explanation:
      'Converting the model crashed or ran out of memory, so it is missing from the pack. The other models are not affected.',
  },
  'model-id-clash': {
    severity: 'error',
    editions: BOTH,
    title: 'Two files have one id',
    explanation:
      'A model’s id is its file name in lower case, with odd characters replaced. Folders add nothing to it. Of two equal ids, FreeMinecraftModels 2.10 silently keeps the later. Newer releases load neither, unless the files are exact copies. Rename one file.',
  },
  'server-rejects-file': {
    severity: 'error',
    editions: BOTH,
    bakeable: true,
    title: 'The server cannot read the file',
    explanation:
      'Diptych and Blockbench read more than the server does. It refuses compressed backups, comments, a missing outliner, faces whose texture is not a number, coordinates that are null or missing, cameras, and animations without a loop mode. Release 2.10 also refuses a missing texture list and an unknown loop mode, and newer ones an animation without a length.',
  },
  'item-skipped': {
    severity: 'error',
    editions: BOTH,
    title: 'The server refuses a custom item',
    explanation:
      'Releases from 2.13 on skip an item that has scripts, an unknown material, a faulty weapon or an enchantment without a namespace. They load no item at all if one .yml among the models is not valid YAML, has an isEnabled that is not true or false, or defines an item with an odd character in its name, a material that is no item, or a malformed or repeated enchantment.',
    faults: { item: 'The server skips a custom item', catalogue: 'The server loads no custom item' },
  },
  'material-unknown': {
    severity: 'warning',
    editions: BOTH,
    title: 'An item’s material is no item of the game',
    explanation:
      'The material in a .yml names the game’s item that a custom item is made of, in any letter case. Up to 2.12 the server makes paper of one that it does not know. Newer releases refuse the item, which is the error item-skipped, and mending the material ends both. Diptych knows the items of 1.21.4 to 26.2 and most of 26.3, so mute this for a newer one.',
  },
  'server-release-unknown': {
    severity: 'info',
    editions: BOTH,
    title: 'Another release stands in',
    explanation:
      'Diptych has rules for FreeMinecraftModels 2.10, 2.15 and 2.16. The first stands in up to 2.12, the second for 2.13 and 2.14, and the third for anything newer.',
  },
  'format-version-missing': {
    severity: 'info',
    editions: BOTH,
    title: 'No format version',
    explanation:
      'The version decides the signs of keyframes. Without one, the server and Diptych take the file as format 4.',
  },
} satisfies Record<string, CatalogueEntry>;
