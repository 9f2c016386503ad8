import type { InstallApi, ServerState } from '#core/contract/installs';
import { CannotRun } from '../failure';
import { ServerDesk } from '../installs/server-desk';
import type { LiveProject } from '../project/live-project';
import { isAddress } from '../server/sftp/address';
import type { Session } from './session';

export function installApi(session: Session): InstallApi {
  let desk: ServerDesk | undefined;

  const state = (): ServerState => desk?.state ?? { history: [] };
  const announce = (): void => session.emit('serverChanged', state());

  function takeChoice(project: LiveProject): void {
    const choice = session.choices.server;
    if (desk && choice?.where === desk.state.where && choice?.identity === desk.state.identity) {
      desk.link.choice = choice!;
      return;
    }
    void desk?.close();
    if (project.chosenServer) project.setServer(undefined);
    desk = choice && new ServerDesk(project, choice, announce);
    announce();
    // Opening a project connects to nothing. A folder needs no connection.
    if (choice && !isAddress(choice.where)) void desk!.connect();
  }

  session.onOpen((project) => {
    takeChoice(project);
    const stopListening = session.choicesChanged.add(() => takeChoice(project));
    return () => {
      stopListening();
      void desk?.close();
      desk = undefined;
      announce();
    };
  });

  function chosen(): ServerDesk {
    if (!desk) throw new CannotRun('No server was chosen in a dialog or on the command line.');
    return desk;
  }

  return {
    getServerState: async () => state(),
    connectServer: async (answer) => chosen().connect(answer),
    compareWithServer: async (overwrite) => chosen().compare(overwrite),
    startInstall: async () => chosen().install(),
    rollBackInstall: async (time) => chosen().rollBack(time),
    cancelServerWork: async () => desk?.cancel(),
    installOnChange: async (isOn) => chosen().follow(isOn),
  };
}
