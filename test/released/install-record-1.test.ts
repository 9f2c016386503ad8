// The record of installs as servers have stored it. Never edit it or what it means: a new format gets a new file.
import { expect, test } from 'vitest';
import { installing, modelText } from '#test/support/install';

const FOLDER = 'plugins/FreeMinecraftModels/models';
const OLD = '"sha1":"c00dbbc9dadfbe1e232e93a729dd4752fade0abf","size":3';
const RECORD = `{"format":1,"projects":[{"packId":"other","files":[{"path":"${FOLDER}/owl.bbmodel",${OLD}}],"readable":["owl.bbmodel"],"unreadable":[]},{"packId":"town","files":[{"path":"${FOLDER}/gone.bbmodel",${OLD}}],"readable":["fox.bbmodel","gone.bbmodel"],"unreadable":[]}]}`;
const PROJECT = { 'project.diptych': 'packId = "town"', 'owl.bbmodel': modelText(), 'fox.bbmodel': '{' };
const FILES = { [`${FOLDER}/owl.bbmodel`]: 'old', [`${FOLDER}/gone.bbmodel`]: 'old' };

test('it tells whose each file is, and which sources could be read', async () => {
  const { install } = installing(PROJECT, { ...FILES, '.diptych/installed.json': RECORD });
  await expect(install({ unattended: true })).rejects.toThrow('fox.bbmodel cannot be read');
  expect(await install()).toMatchObject({ removed: [`${FOLDER}/gone.bbmodel`], kept: [`${FOLDER}/owl.bbmodel`] });
});

test('one from a later release is left alone', async () => {
  const { install } = installing(PROJECT, { '.diptych/installed.json': '{"format":2}' });
  await expect(install()).rejects.toThrow('newer Diptych');
});
