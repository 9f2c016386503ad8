import type { NewFileRequest, NewFileSummary } from '../create/request';

/** Both reject, with the reason, a file that cannot be made. Nothing is ever overwritten. */
export interface NewFileApi {
  /** Changes nothing. */
  planNewFile(request: NewFileRequest): Promise<NewFileSummary>;
  /** Makes all of its files or none, and gives the path of the one that was asked for. */
  createFile(request: NewFileRequest): Promise<string>;
}
