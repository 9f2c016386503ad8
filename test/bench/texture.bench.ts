// The memory that a whole `diptych build --optimize` takes for the largest texture that a model may have.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { modelOf } from '#test/support/models';
import { whiteTexture } from '#test/support/white-texture';
import { printRatio } from './measure';
import { newFolder, timeNode } from './projects';

for (const side of [4096, 8192]) {
  const root = newFolder();
  writeFileSync(join(root, 'm.bbmodel'), JSON.stringify(modelOf({ textures: [whiteTexture(side)] })));
  const { mebibytes } = timeNode('dist/cli.cjs', 'build', root, '--out', newFolder(), '--optimize', '--no-cache');
  const decoded = (4 * side * side) / 2 ** 20;
  printRatio(`peak memory, optimizing ${side} px ÷ its pixels`, mebibytes / decoded, {
    atMost: 5,
    detail: `${mebibytes.toFixed(0)} MiB against ${decoded} MiB`,
  });
}
