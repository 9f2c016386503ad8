import { format, resolveConfig } from 'prettier';
import { expect, it } from 'vitest';
import { CATALOGUE } from '#core/problems/catalogue';

const PAGE = 'docs/problems.md';

const INTRODUCTION = `# Problems

<!-- Generated from core/problems/codes. After a change there, run: npx vitest run test/docs --update -->

A problem is one cause in one file, with all its places. It says what is wrong, what players will see and what to do.
Its code never changes, so scripts and the \`mute\` setting can rely on it. Where a code covers several causes, each
has a \`fault\` id, listed under the code, which never changes either. A problem marked _baking_ is one that
[baking](baking.md) usually solves; each problem says whether it does in that case.`;

const LEVELS = {
  error: ['Errors', 'Something is missing or broken in the game.'],
  warning: ['Warnings', 'Something looks different from Blockbench, or differs between the editions.'],
  info: ['Information', 'Worth knowing.'],
};

const escaped = (text) => text.replace(/[_*<]/g, '\\$&');

function entry([code, { title, explanation, editions, bakeable, faults = {} }]) {
  const notes = [
    editions.length === 1 && `${editions[0] === 'java' ? 'Java' : 'Bedrock'} only`,
    bakeable && 'baking',
  ].filter(Boolean);
  const list = Object.entries(faults).map(([fault, title]) => `- \`${fault}\`: ${escaped(title)}`);
  return `### ${code}\n\n**${escaped(title)}.** ${escaped(explanation)}${notes.length > 0 ? ` _(${notes.join('; ')})_` : ''}\n\n${list.join('\n')}`;
}

it('has a manual page that lists the whole catalogue', async () => {
  const sections = Object.entries(LEVELS).flatMap(([level, [heading, meaning]]) => [
    `## ${heading}\n\n${meaning}`,
    ...Object.entries(CATALOGUE)
      .filter(([, { severity }]) => severity === level)
      .map(entry),
  ]);
  const page = await format([INTRODUCTION, ...sections].join('\n\n'), {
    ...(await resolveConfig(PAGE)),
    filepath: PAGE,
  });
  await expect(page).toMatchFileSnapshot(`../../${PAGE}`);
});
