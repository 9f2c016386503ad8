import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { codesForConsoleText } from '#core/problems/console';
import { corpusFiles, corpusModels, describeWithCorpus } from '#test/support/corpus';
import { convert } from '#test/support/host';

describe('codesForConsoleText', () => {
  it.each([
    ['[12:00:01 WARN]: [FreeMinecraftModels] Failed to get bone tail from model fox!', ['track-bone-missing']],
    ['Failed to parse supposed number value math.sin(x) in animation run for model wolf!', ['keyframe-not-a-number']],
    ['Model ogre has an invalid hitbox!', ['hitbox-invalid']],
    ['Model ogre has an invalid configuration for its cubes!', ['element-unsupported']],
    ['FAILED TO PARSE\r\n  TEXTURE skin.png!', ['texture-unreadable']],
    [
      'Failed to parse model a.bbmodel! Warn the developer about this',
      ['server-rejects-file', 'file-unreadable', 'bone-name-clash'],
    ],
    ["Effect 'rain' uses emitter_rate_manual, which Java players do not see yet", ['particle-java-unsupported']],
    ['Done (4.2s)! For help, type "help"', []],
    ['', []],
  ])('reads %j', (line, codes) => expect(codesForConsoleText(line)).toEqual(codes));

  it('reads several lines at once', () => {
    const log = 'Failed to get bone a from model b!\nIK chain in model b: Could not find path from source to target';
    expect(codesForConsoleText(log)).toEqual(['ik-unresolved', 'track-bone-missing']);
  });
});

describeWithCorpus('console lines of real models', () => {
  it('are all recognised', () => {
    const logged = [...corpusModels(), ...corpusFiles('faults', /\.bbmodel$/)]
      .flatMap((path) => convert(readFileSync(path), { minecraft: '1.21.4' }).problems)
      .filter(({ serverLog }) => serverLog);
    const strays = logged.filter(({ serverLog }) => codesForConsoleText(serverLog).length === 0);
    expect(logged.length).toBeGreaterThan(0);
    expect([...new Set(strays.map(({ code, serverLog }) => `${code}: ${serverLog}`))]).toEqual([]);
  });
});
