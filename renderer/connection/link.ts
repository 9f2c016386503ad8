import type { WorkspaceApi, WorkspaceEvents } from '#core/contract/workspace';
import type { EventListeners } from './listeners';

/** What a store needs of the workspace. A store is handed one, so that it runs without a window. */
export interface WorkspaceLink {
  api: WorkspaceApi;
  on: EventListeners<WorkspaceEvents>['on'];
  whenConnected(load: () => void): () => void;
  /** Read reactively. */
  isConnected(): boolean;
}
