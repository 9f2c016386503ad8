import { BEDROCK, BOTH, JAVA, type CatalogueEntry } from '../entry';

export const PACK_CODES = {
  'server-pack-differs': {
    severity: 'warning',
    editions: BOTH,
    bakeable: true,
    title: 'The server’s own pack gets this wrong',
    explanation:
      'The server writes a pack of its own, with faults that Diptych’s pack lacks. Serve Diptych’s pack, and set server.pack to "diptych" to turn these into information. Only the faults of your release are listed, and one that it may have fixed is called unconfirmed.',
    faults: {
      'rotation-axes': 'The server’s pack turns a cube about one axis only',
      'rotation-past-45': 'The server’s pack cannot turn a cube beyond 45°',
      'rotation-steps': 'The server’s pack has an angle that old clients refuse',
      'bone-out-of-range': 'The server’s pack loses a large bone',
      'face-missing': 'The server’s pack loses a bone over a bare face',
      'unexported-drawn': 'The server’s pack draws what is not exported',
      'flipbook-frames': 'The server’s pack misreads a flipbook’s frames',
      'still-as-flipbook': 'The server’s pack takes a still texture for a flipbook',
      'flipbook-fps': 'The server’s pack ignores a flipbook’s fps',
      'flipbook-frame-times': 'The server’s pack shows all frames equally long',
      'uv-size': 'The server’s pack misreads a UV size',
      'texture-names': 'The server’s pack puts one texture over another',
      'texture-dropped': 'The server’s pack drops a texture',
      'hidden-bone-shown': 'The server’s pack shows a hidden bone',
      'seat-children': 'The server’s pack cuts a seat’s children loose',
      'atlas-units': 'The server’s pack misplaces a texture in the atlas',
      'flipbook-squeezed': 'The server’s pack squeezes a flipbook onto each face',
      'display-textures': 'The server’s pack gives an item the wrong texture',
      'bedrock-motion': 'The server’s pack moves bones wrongly on Bedrock',
    },
  },
  'bedrock-path-too-long': {
    severity: 'warning',
    editions: BEDROCK,
    title: 'A Bedrock path is too long',
    explanation:
      'Some consoles cannot load paths of 80 characters or more, so ResourcePackManager renames them. In the days of FreeMinecraftModels 2.10 it then lost the controllers of a model whose id has 31 characters or more.',
  },
  'display-model-invalid': {
    severity: 'error',
    editions: JAVA,
    title: 'A display model will not load',
    explanation:
      'The .json beside a model is its look as an item. The game refuses one that is broken, leaves −16…32, mixes block and item textures, or uses a turn or a texture option that the oldest client does not know. A face without a texture is a warning, and is left out.',
    faults: {
      unreadable: 'A display model cannot be read',
      refused: 'The game refuses a display model',
      'bare-faces': 'A display model has faces without a texture',
    },
  },
  'item-looks-plain': {
    severity: 'info',
    editions: BOTH,
    title: 'An item looks like its plain material',
    explanation:
      'This item has no display model, and its model has neither display settings nor particles. That is often meant, for the item that places a prop. Otherwise, Fix can write a display model.',
    faults: {
      unwritten: 'An item looks like its plain material',
      partial: 'An item looks plain, and has parts that no display model can hold',
      unwritable: 'An item looks plain, and no display model can be written',
    },
  },
  'display-model-stale': {
    severity: 'warning',
    editions: BOTH,
    title: 'A display model no longer matches its model',
    explanation:
      'Diptych wrote the .json beside this model, and the model’s cubes, UVs or display settings have changed since. Fix writes it again. A .json that you exported yourself is never compared.',
    faults: {
      outdated: 'A display model no longer matches its model',
      edited: 'A display model and its model have both changed',
      unwritable: 'A display model is out of date, and cannot be written again',
    },
  },
  'display-texture-assumed': {
    severity: 'info',
    editions: JAVA,
    title: 'A display model’s texture may be the game’s own',
    explanation:
      'Blockbench writes both a model’s textures and the game’s as block/name or item/name. Where the key is the id of one of the model’s textures, that texture is used. Write minecraft: in front to mean the game’s.',
  },
  'merge-conflict': {
    severity: 'warning',
    editions: JAVA,
    title: 'Two packs hold different files at one path',
    explanation: 'Atlases, sounds, languages and fonts are combined. For any other file the upper pack wins.',
  },
  'merge-invalid': {
    severity: 'error',
    editions: JAVA,
    title: 'A pack cannot be merged',
    explanation:
      'A pack named in the merge setting is missing, damaged, too large or not a resource pack, or holds a path that leads out of it.',
  },
  'unpacked-file-skipped': {
    severity: 'warning',
    editions: BOTH,
    title: 'A file cannot be unpacked',
    explanation:
      'A zip can hold names that a disk cannot: one of more than 255 bytes, a path of more than 800, or on Windows a reserved one such as "aux". The unpacked folder goes without such a file.',
  },
  'profiles-differ-in-bake': {
    severity: 'warning',
    editions: BOTH,
    title: 'Profiles cannot share a server',
    explanation:
      'A baked pack fits only the baked models, and a plain pack only the source models. A server has one models folder, so all the packs that it serves must agree on baking and on compacting.',
  },
  'server-out-of-date': {
    severity: 'warning',
    editions: BOTH,
    title: 'The server does not have this build',
    explanation:
      'An install with these settings would change the server’s models or its pack. A companion that the server’s people edited does not count.',
  },
} satisfies Record<string, CatalogueEntry>;
