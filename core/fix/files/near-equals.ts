// Offers what baking can show on Java in place of something that Java lacks. The choice is kept in the settings.
import { remembered } from '../../base/remember';
import { setValue } from '../../data/sjson/edit';
import { parseSjson } from '../../data/sjson/parse';
import type { Place } from '../../problems/problem';
import { readCompanion } from '../../server/effects/search';
import { newSettingsText } from '../../settings/edit';
import { loadSettings } from '../../settings/load';
import { isChosen } from '../../settings/near-equals';
import { type NearEqual, type Settings, SETTINGS_FILE } from '../../settings/settings';
import type { Remedy } from '../remedy';
import type { FixProject, ProjectFixer } from './subject';

export const offerShrink: ProjectFixer = ({ places }, project) =>
  offer('shrink', 'Shrink it on Java instead', places, project);

export const offerBox: ProjectFixer = ({ places }, project) =>
  offer(
    'box',
    'Fill the hitbox on Java',
    places.filter(({ detail }) => detail === 'emitter_shape_entity_aabb'),
    project,
  );

function offer(kind: NearEqual, choice: string, places: readonly Place[], project: FixProject): Remedy[] {
  if (places.length === 0) return [];
  const settings = editableSettings(project);
  if (!settings || settings.server.pack === 'own') return [];
  const effects = [...new Set(places.map(({ path }) => path!))].filter((file) => !isChosen(kind, file, settings));
  if (effects.length === 0) return [];

  const before = settings.nearEquals[kind];
  const after = [...before, ...effects];
  const path = ['nearEquals', kind];
  const changes: Remedy['changes'] = () => [
    {
      file: SETTINGS_FILE,
      what: `Effects that baking gives a ${kind} on Java`,
      before: before.join(', ') || undefined,
      after: after.join(', '),
      edits: [{ action: 'set', path, value: after }],
      wholeText: project.isEditable(SETTINGS_FILE) ? undefined : setValue(newSettingsText(), path, after),
    },
  ];
  return [{ choice, changes }];
}

/** Without any profile. Nothing if their file is there and may not be written to. Every model with such a problem asks. */
const editableSettings = remembered((project: FixProject): Settings | undefined => {
  const text = project.text(SETTINGS_FILE);
  const { settings, refusal } = loadSettings(text);
  const isAbsent = readCompanion(SETTINGS_FILE, project.files) === undefined;
  const isSound = isAbsent || (project.isEditable(SETTINGS_FILE) && parseSjson(text).whole && !refusal);
  return isSound ? settings : undefined;
});
