import { problemsOf } from '../data/sjson/fault';
import { parseSjson } from '../data/sjson/parse';
import { SCENARIO_TYPE } from '../data/types/built-in';
import { readValue } from '../data/types/read';
import { builtInType } from '../data/types/registry';
import type { Problem } from '../problems/problem';
import type { Scenario } from './scenario';

/** Always gives a scenario that can be played: a bad value takes its default, and an unknown event is left out. */
export function readScenario(file: string, text: string): { scenario: Scenario; problems: Problem[] } {
  const { root, faults } = parseSjson(text);
  const { value, faults: misfits } = readValue(root, builtInType(SCENARIO_TYPE));
  return { scenario: value as unknown as Scenario, problems: problemsOf(file, [...faults, ...misfits]) };
}
