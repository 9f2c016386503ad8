import type { Controller } from '../model/ik';
import type { Model } from '../model/model';
import { type Place, type Problem, problem } from '../problems/problem';
import { naming, quote } from '../problems/wording';
import { type ChainFault, findServerChains, type SkippedChain } from '../server/posing/ik-chains';
import { ifAny, named, type PreparedModel } from './check';
import { controllersThatTurn } from './ik-editions';

interface FaultWording {
  why: string;
  fix: string;
  log?(controller: Controller): string;
}

const FAULTS: Readonly<Record<ChainFault, FaultWording>> = {
  ungrouped: { why: 'is not inside a group', fix: 'Move the null object into a group.' },
  incomplete: { why: 'lacks a source or a target', fix: 'Give the null object both an IK source and an IK target.' },
  'no-source': {
    why: 'has a source that is not a bone of this model',
    fix: 'Choose its IK source again.',
    log: ({ node }) => `source bone with UUID ${node.ikSource}`,
  },
  'no-target': {
    why: 'has a target that is missing, or is a locator outside every group',
    fix: 'Choose a bone, or a locator inside a group, as its IK target.',
    log: ({ node }) => `target with UUID ${node.ikTarget}`,
  },
  'no-path': {
    why: 'has a target that is neither below its source nor beside it',
    fix: 'Choose a source that holds the target.',
    log: () => 'path from source to target',
  },
};

export function unresolvedChains({ model, release }: PreparedModel): Problem[] {
  const alsoFound = new Set(release.findsUngroupedLocators ? model.bones[0]!.locators.map(({ uuid }) => uuid) : []);
  const skipped = findServerChains(model).skipped.map(({ controller, fault }): SkippedChain => ({
    controller,
    fault: fault === 'no-target' && alsoFound.has(controller.node.ikTarget!) ? 'no-path' : fault,
  }));
  const reasons = skipped.map(({ controller, fault }) => `${quote(controller.node.name)} ${FAULTS[fault].why}`);
  const places = skipped.map(({ controller }, i) => ({ ...placeOf(model, controller), detail: reasons[i] }));
  const [logged] = skipped.flatMap(({ controller, fault }) => FAULTS[fault].log?.(controller) ?? []);
  const others = skipped.length > 1 ? `, and ${skipped.length - 1} more cannot be resolved either` : '';
  return ifAny(places, () =>
    problem('ik-unresolved', model.file, {
      message: `The null object ${reasons[0]}${others}. The server skips such a chain, so IK moves its bones on neither edition.`,
      fix: `${[...new Set(skipped.map(({ fault }) => FAULTS[fault].fix))].join(' ')} Or bake the model.`,
      ...(logged && { serverLog: `IK chain in model ${model.id}: Could not find ${logged}` }),
    }),
  );
}

export function javaOnlyChains({ model, sampled }: PreparedModel): Problem[] {
  const { chains } = findServerChains(model);
  if (chains.length === 0) return [];
  const moved = sampled.flatMap((frames) => {
    const inBlockbench = controllersThatTurn(model, frames);
    return chains
      .map(({ controller: { node }, bones }) => ({
        place: { animation: frames.animation.name, bone: model.bones[bones[0]!]!.name, detail: node.name },
        onJava: frames.goals.has(node.name),
        inBlockbench: inBlockbench.has(node),
      }))
      .filter((chain) => chain.onJava || chain.inBlockbench);
  });
  const places = moved.map(({ place }) => place);
  const controllers = places.map(({ detail }) => detail);
  const bedrockDiffers = moved.some(({ inBlockbench }) => inBlockbench);
  const onJava = moved.some((chain) => chain.onJava)
    ? 'Java players see it bend at joints that are not the bones’ pivots.'
    : 'Java players do not see it, since the server solves a chain only while its null object has keys.';
  const onBedrock = bedrockDiffers
    ? 'Bedrock players see no IK at all.'
    : 'In Blockbench it does not bend, and neither does it on Bedrock.';
  return ifAny(places, () =>
    problem('ik-java-only', model.file, {
      message: `IK moves the ${naming('chain', controllers)} in ${named('animation', places)}. ${onJava} ${onBedrock}`,
      fix: 'Bake the model, which turns Blockbench’s IK into plain keys for both editions.',
      ...(!bedrockDiffers && { editions: ['java'] }),
    }),
  );
}

const placeOf = ({ bones }: Model, { bone }: Controller): Place => (bone > 0 ? { bone: bones[bone]!.name } : {});
