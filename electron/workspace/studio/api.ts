import type { WorkspaceApi } from '#core/contract/workspace';
import { compareApi } from './compare';
import { documentApi } from './documents';
import { exportApi } from './exports';
import { fixApi } from './fixes';
import { installApi } from './installs';
import { newFileApi } from './new-files';
import { projectApi } from './project';
import { referenceApi } from './references';
import type { Session } from './session';
import { shopApi } from './shop';

/** A module for each feature. */
export function workspaceApi(session: Session): WorkspaceApi {
  return {
    ...projectApi(session),
    ...exportApi(session),
    ...installApi(session),
    ...compareApi(session),
    ...documentApi(session),
    ...fixApi(session),
    ...referenceApi(session),
    ...newFileApi(session),
    ...shopApi(session),
  };
}
