import { expect, test } from 'vitest';
import { projectState, storesOf } from '#test/support/stores';
import { OpenDocuments } from '../../../renderer/documents/open-documents.svelte';

const stateOf = (text, savedText = text) => ({ file: 'a.txt', text, savedText, unsaved: text !== savedText });

async function opened() {
  const stores = await storesOf();
  const documents = new OpenDocuments(stores.link, stores.project);
  return { ...stores, documents, document: documents.of('a.txt') };
}

test('a file has one document, which is opened again only after it failed to open', async () => {
  const { documents, document, answer, asked, emit } = await opened();
  await answer('openDocument', new Error('Locked.'));
  expect(documents.of('a.txt')).toBe(document);
  await answer('openDocument', stateOf('one'));
  await emit('documentChanged', stateOf('two'));
  expect([documents.of('a.txt').text, asked('openDocument')]).toEqual(['two', []]);
});

test('unsaved text stays out of another project, and is back when its own opens again', async () => {
  const { documents, document, answer, asked, emit } = await opened();
  await answer('openDocument', stateOf('saved'));
  document.draft('mine');
  await answer('draftDocument', stateOf('mine', 'saved'));

  await emit('projectOpened', projectState([], { root: '/other' }));
  const namesake = documents.of('a.txt');
  await answer('openDocument', stateOf('theirs'));
  expect([namesake.text, document.needsAnswer]).toEqual(['theirs', true]);

  await emit('projectOpened', projectState());
  await answer('openDocument', stateOf('saved'));
  expect(asked('draftDocument')).toEqual([[{ file: 'a.txt', text: 'mine', basis: 'saved' }]]);
  await answer('draftDocument', stateOf('mine', 'saved'));
  await emit('documentChanged', stateOf('mine'));
  expect([documents.of('a.txt').text, document.isUnsaved]).toEqual(['mine', false]);
});

test('drafts wait for a slow preview to show the last one, and a save does not', async () => {
  const { document, answer, asked } = await opened();
  await answer('openDocument', stateOf('0'));
  let show;
  document.nextShown = () => new Promise((resolve) => (show = resolve));
  const sent = async (method) => {
    await new Promise(setImmediate);
    return asked(method).map(([{ text }]) => text);
  };

  document.draft('1');
  await answer('draftDocument', stateOf('1', '0'));
  document.draft('2');
  document.draft('3');
  expect([await sent('draftDocument'), document.text]).toEqual([[], '3']);
  show();
  expect(await sent('draftDocument')).toEqual(['3']);
  await answer('draftDocument', stateOf('3', '0'));

  document.draft('4');
  document.save();
  expect(await sent('draftDocument')).toEqual(['4']);
  await answer('draftDocument', stateOf('4', '0'));
  expect(await sent('saveDocument')).toEqual(['4']);
});
