// The workspace as a host sees it. The app runs one in a utility process, and browser mode one behind its server.
import { type MessageLink, serve } from '#core/contract/channel';
import type { WorkspaceEvents } from '#core/contract/workspace';
import { LiveProject } from '../project/live-project';
import { workspaceApi } from './api';
import { type Choices, Session } from './session';

/** What the host may do and the renderer may not. */
export interface StudioControl {
  /** Rejects if the folder cannot be opened, and then the open project stays. */
  open(folder: string, choices: Choices): Promise<void>;
  /** Replaces the choices for the open project. */
  choose(choices: Choices): Promise<void>;
  close(): Promise<void>;
}

export interface Studio {
  control: StudioControl;
  /** Serves one window. Gives the function to call when that window has gone. */
  connect(channel: MessageLink): () => void;
}

export function createStudio(): Studio {
  const session = new Session();
  const api = workspaceApi(session);
  return {
    control: {
      async open(folder, choices) {
        const project = new LiveProject(folder, {
          watch: true,
          findsEffects: true,
          lenient: true,
          allowedPaths: choices.allowedPaths,
        });
        session.choices = choices;
        session.switchTo(project);
      },
      async choose(choices) {
        session.choices = choices;
        session.project().allowPaths(choices.allowedPaths);
        session.choicesChanged.tell();
        session.emit('exportsChanged', await api.getExports());
      },
      close: async () => session.switchTo(undefined),
    },
    connect(channel) {
      const emit = serve<WorkspaceEvents>(api, channel);
      session.windows.add(emit);
      return () => void session.windows.delete(emit);
    },
  };
}
