// The one interface between the renderer and the workspace. Everything in it is plain data: objects, arrays,
// Uint8Arrays and primitives, so that a MessagePort and a WebSocket carry it alike.
import type { CompareApi } from './compare';
import type { DocumentApi, DocumentEvents } from './documents';
import type { ExportApi, ExportEvents } from './exports';
import type { FixApi } from './fixes';
import type { InstallApi, InstallEvents } from './installs';
import type { NewFileApi } from './new-files';
import type { ProjectApi, ProjectEvents } from './project';
import type { ReferenceApi, ReferenceEvents } from './references';
import type { ShopApi } from './shop';

/** What the renderer can ask. Through the connection, every call returns a promise. */
export interface WorkspaceApi
  extends ProjectApi, ExportApi, InstallApi, DocumentApi, CompareApi, FixApi, ReferenceApi, NewFileApi, ShopApi {}

/** What the workspace tells the renderer unasked. */
export interface WorkspaceEvents extends ProjectEvents, ExportEvents, InstallEvents, DocumentEvents, ReferenceEvents {}
