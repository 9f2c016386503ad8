import { BOTH, JAVA, type CatalogueEntry } from '../entry';

export const GEOMETRY_CODES = {
  'element-unsupported': {
    severity: 'error',
    editions: BOTH,
    title: 'An element is not a cube',
    explanation:
      'Both editions draw cubes only. Compacting draws meshes with flat cubes. Without it they are missing in the game, as splines, billboards and armatures always are. One that is not exported, or is in a bone that is never shown, is only a note.',
  },
  'bone-too-large': {
    severity: 'error',
    editions: JAVA,
    bakeable: true,
    title: 'A bone is too large',
    explanation:
      'A bone becomes one item model, which can span 120 px. Cubes that reach further are left out on Java. Spread them over several bones.',
  },
  'bone-name-clash': {
    severity: 'error',
    editions: JAVA,
    bakeable: true,
    title: 'Two bones have one name',
    explanation:
      'A bone’s file is named after it, in lower case and with odd characters replaced. On FreeMinecraftModels 2.10, bones that end up with one name all show the last one’s cubes on Java, and of equal names only the last is animated. Newer releases refuse the whole model, even for two empty groups.',
  },
  'cube-rotation-unsupported': {
    severity: 'warning',
    editions: JAVA,
    bakeable: true,
    title: 'A cube’s rotation is too new for the oldest client',
    explanation:
      'Before 1.21.6 a cube turns about one axis in steps of 22.5°, and before 1.21.11 about one axis only. The pack holds the nearest rotation that the oldest client accepts.',
  },
  'face-untextured': {
    severity: 'warning',
    editions: BOTH,
    bakeable: true,
    title: 'A cube has faces without a texture',
    explanation:
      'Blockbench draws a placeholder on them. Diptych’s pack leaves them out, so players see through the cube there.',
    faults: {
      blank: 'A cube has faces without a texture',
      removed: 'The server warns of removed faces',
    },
  },
  'cube-untextured': {
    severity: 'info',
    editions: BOTH,
    title: 'A cube has no texture at all',
    explanation:
      'Blockbench draws it with a placeholder, and both editions leave it out. That suits a marker, and nothing else.',
  },
  'uv-out-of-bounds': {
    severity: 'warning',
    editions: BOTH,
    title: 'A UV leaves its texture',
    explanation: 'UVs are clamped to the texture’s edge, which stretches what is left over the whole face.',
  },
  'uv-collapsed': {
    severity: 'warning',
    editions: BOTH,
    title: 'A face has no texels',
    explanation:
      'Box UV rounds a cube’s size down to whole pixels, so a side thinner than 1 px gets a UV of no width and shows whichever texel lies on that line. Use per-face UV, or a cube of 1 px with a negative inflate.',
  },
  'look-unsupported': {
    severity: 'warning',
    editions: BOTH,
    title: 'An edition cannot show a texture or a cube as it is set',
    explanation:
      'The pack carries flipbooks, translucency and glow to both editions. It has no additive textures, and no more than 20 frames a second. Bedrock also lacks levels of light emission, unshaded cubes and interpolated frames, which are information, and plays flipbooks only up to a limit.',
    faults: {
      'glow-layer': 'A glow layer is not drawn',
      'flipbook-still': 'A flipbook stands still on Bedrock',
      additive: 'A texture is not additive in the game',
      'flipbook-slowed': 'A flipbook plays slower than its fps',
      interpolation: 'Frames do not blend on Bedrock',
      'light-level': 'Bedrock has no levels of light emission',
      unshaded: 'An unshaded cube is shaded on Bedrock',
      'item-glow': 'An item without cubes does not glow',
    },
  },
  'inflate-inverts': {
    severity: 'warning',
    editions: BOTH,
    bakeable: true,
    title: 'Inflate turns a cube inside out',
    explanation:
      'A negative inflate of more than half the cube’s size turns it inside out in Blockbench. The server flattens that axis instead, as it does when a cube of negative size is inflated.',
  },
  'hitbox-invalid': {
    severity: 'warning',
    editions: BOTH,
    title: 'The hitbox is not set up as the server expects',
    explanation:
      'The hitbox is a top-level group named hitbox that holds exactly one cube. Only that cube’s size counts.',
  },
  'foreign-convention': {
    severity: 'warning',
    editions: BOTH,
    title: 'The model was made for another engine',
    explanation:
      'ModelEngine and BetterModel give a meaning to names such as mount, p_, ob_, shadow and hi_. FreeMinecraftModels takes them for ordinary bones, and draws their cubes. It has m_ for seats, b_ for hidden bones and h_ for heads, and nothing for held items, player skins or timeline scripts.',
    faults: {
      bone: 'A bone has another engine’s name',
      animation: 'An animation has a name that is never played',
      'no-equal': 'Another engine’s feature has no equal',
    },
  },
  'ungrouped-cubes': {
    severity: 'warning',
    editions: JAVA,
    bakeable: true,
    title: 'Cubes are outside every group',
    explanation:
      'The server turns the model about the centre of its ungrouped cubes, which shifts the whole model on Java.',
  },
  'group-rotation-unseen': {
    severity: 'warning',
    editions: BOTH,
    bakeable: true,
    title: 'A group has a rotation that Blockbench does not show',
    explanation:
      'In a Java Block/Item model, groups do not turn their contents. The file can still hold a rotation for one, and the server applies it.',
  },
  'cube-unlisted': {
    severity: 'warning',
    editions: BOTH,
    bakeable: true,
    title: 'A cube is not in the outliner',
    explanation:
      'Blockbench draws a cube that the outliner does not list. The server never sees it. Saving the file again from Blockbench lists it.',
  },
  'head-rotation-ignored': {
    severity: 'warning',
    editions: JAVA,
    bakeable: true,
    title: 'A head bone’s rotation is dropped',
    explanation:
      'On Java a bone whose name starts with h_ takes the entity’s gaze in place of its own and inherited rotation. Bedrock keeps the rotation and has no gaze.',
  },
  'head-pivot-ignored': {
    severity: 'info',
    editions: JAVA,
    bakeable: true,
    title: 'A head does not turn about its pivot',
    explanation:
      'On Java the gaze turns an h_ bone about the centre of its own cubes. If all its cubes are in groups below it, it turns about the model’s origin and swings away from the body, which is a warning.',
    faults: {
      'off-centre': 'A head does not turn about its pivot',
      'no-cubes': 'A head swings away from the body',
    },
  },
  'bone-flips': {
    severity: 'warning',
    editions: JAVA,
    bakeable: true,
    title: 'A bone is at exactly a quarter turn',
    explanation:
      'FreeMinecraftModels 2.10 sends a bone’s rotation as three angles, and works them out wrongly at exactly ±90° about X or Y. The bone can be drawn half a turn round on Java. Newer releases get it right.',
  },
  'texture-unreadable': {
    severity: 'error',
    editions: BOTH,
    title: 'A texture cannot be read',
    explanation:
      'The server uses only the PNG that is embedded in the model file. Faces with this texture are missing. If players see none of them anyway, this is only a note.',
  },
  'model-untextured': {
    severity: 'warning',
    editions: BOTH,
    title: 'The model has no texture',
    explanation: 'Without a texture nothing is drawn on Java, and the model gets no Bedrock entity.',
  },
} satisfies Record<string, CatalogueEntry>;
