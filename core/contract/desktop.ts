// What only the desktop app can do. Browser mode has none of it.
// The renderer never names a path for the app to trust: each one comes from a dialog, a drop or the command line.
import type { SignInAnswer } from './sign-in';

/** A call rejects with a message that is fit to show. Opening a project ends in the workspace's `projectOpened`. */
export interface DesktopApi extends ServerChoiceApi {
  /** Asks for a folder, and opens it. A folder or file dropped on the window opens without any call. */
  chooseProject(): Promise<void>;
  /** Opens the user's own copy of the sample project. */
  openSample(): Promise<void>;
  closeProject(): Promise<void>;

  /** The latest first. */
  getRecentProjects(): Promise<RecentProject[]>;
  openRecentProject(root: string): Promise<void>;
  forgetRecentProject(root: string): Promise<void>;

  /** Gives a folder that `ExportRequest.out` accepts, or nothing if the user cancels. */
  chooseExportFolder(): Promise<string | undefined>;
  /** Gives a folder that `PackageRequest.folder` accepts, or nothing if the user cancels. */
  choosePackageFolder(): Promise<string | undefined>;
  /** Gives a zip that `PackageRequest.since` accepts, likewise. */
  chooseEarlierPackage(): Promise<string | undefined>;
  /** Asks where `savePicture` should make its folder. False if the user cancels. */
  choosePicturesFolder(): Promise<boolean>;
  /** Gives folders that `ExportRequest.otherProjects` accepts. */
  chooseOtherProjects(): Promise<string[]>;
  /**
   * Asks the user whether this project may read a place outside its folder, and remembers a yes.
   * `path` is a symbolic link or a merge source, from the project's root.
   */
  askToAllowPath(path: string): Promise<boolean>;

  /** Shows a file in the file manager: a project path, or an absolute path in a folder of exports or pictures. */
  reveal(path: string): Promise<void>;
  /** Takes a model's project path. */
  openInBlockbench(file: string): Promise<void>;
  /** Asks where to save a picture or a clip. Gives the name that it got, or nothing if the user cancels. */
  saveFile(suggestedName: string, bytes: Uint8Array): Promise<string | undefined>;

  /** For the taskbar: from 0 to 1, or nothing to clear it. */
  setProgress(fraction: number | undefined): Promise<void>;
  /** Fills the native menus. The app adds Open Recent, the clipboard, zoom, full screen, About and Quit. */
  setMenuCommands(commands: MenuCommand[]): Promise<void>;
  /** So that the title bar, menus and dialogs match the page. */
  setTheme(theme: 'system' | 'dark' | 'light'): Promise<void>;
}

/** The open project's server is kept with the user's preferences. A choice ends in the workspace's `serverChanged`. */
export interface ServerChoiceApi {
  /** Asks for a server's root. False if the user cancels. */
  chooseServerFolder(): Promise<boolean>;
  /** Takes an SFTP address, never a folder. `identity` comes from `chooseKeyFile`. */
  chooseServerAddress(address: string, identity?: string): Promise<void>;
  chooseKeyFile(): Promise<string | undefined>;
  /** With its secret, and the host key that was accepted for it. */
  forgetServer(): Promise<void>;

  canKeepSecrets(): Promise<boolean>;
  keepServerSecret(secret: SignInAnswer): Promise<void>;
  /** Hands a kept secret to the workspace. The window never gets it back. */
  recallServerSecret(): Promise<void>;
}

export interface DesktopEvents {
  menuCommandChosen(id: string): void;
  recentProjectsChanged(projects: RecentProject[]): void;
  /** The workspace's process has died. */
  workspaceStopped(): void;
  workspaceRestarted(): void;
}

export interface RecentProject {
  root: string;
  name: string;
  /** The folder is not there now. */
  missing: boolean;
}

export const MENUS = ['File', 'Edit', 'View', 'Model', 'Stage', 'Playback', 'Help'] as const;

export interface MenuCommand {
  id: string;
  label: string;
  menu: (typeof MENUS)[number];
  /** A line separates neighbours whose groups differ. */
  group?: string;
  /** Such as `Mod+Shift+E`, where Mod is Ctrl or ⌘. The menu only shows it: the renderer handles the keys. */
  shortcut?: string;
  enabled: boolean;
  /** Only for a command that toggles. */
  checked?: boolean;
}

/** The app serves the renderer from here. */
export const APP_ORIGIN = 'diptych://studio';

/** Who the renderer can ask the app to put at the far end of a MessagePort. */
export type PortName = 'workspace' | 'desktop';
