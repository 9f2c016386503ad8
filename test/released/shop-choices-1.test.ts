// The choices for shop pictures, as the window has stored them. Never edit them: a new format gets a new file.
import { expect, test } from 'vitest';
import { shelfOf } from '#test/support/player';
import { rememberedChoices } from '../../renderer/shop/choices';

const STORED =
  '{"view":"bedrock","motion":"turntable","film":"mp4","width":800,"height":450,"clear":false,"colour":"#102030","all":true,"profile":"demo"}';

test('the choices open whole', () => {
  expect(rememberedChoices(shelfOf({ 'diptych.shop.choices': STORED })).value).toEqual(JSON.parse(STORED));
});
