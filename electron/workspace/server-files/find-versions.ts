import { extensionOf } from '#core/files/paths';
import { textOf } from '#core/files/text';
import { PLUGINS_FOLDER, SERVER_PATHS } from '#core/server-folder/layout';
import type { ServerVersions } from '#core/server-folder/reading';
import { minecraftInHistory, newestVersion, releaseInPluginYml, versionsInLog } from '#core/server-folder/versions';
import { firstBytes, pluginYmlOf } from './jar';
import type { ListedFile, ServerVisit } from './visit';

/** A server names its versions as it starts. What follows is the players' doings. */
const LOG_START_BYTES = 2 ** 20;
const LIKELY_JAR = /fmm|free.?minecraft/i;

/** The log is opened only for what the other files leave unsaid. */
export async function findVersions(visit: ServerVisit): Promise<ServerVersions> {
  const [release, history] = await Promise.all([
    releaseInJars(visit),
    visit.file(SERVER_PATHS.versionHistory).then((file) => visit.text(file)),
  ]);
  const minecraft = minecraftInHistory(history?.text ?? '');
  const logged = release && minecraft ? undefined : await inLog(visit);
  return {
    release: release ?? logged?.release ?? null,
    minecraft: minecraft ?? logged?.minecraft ?? (await newestKept(visit)),
  };
}

async function releaseInJars(visit: ServerVisit): Promise<string | null> {
  const jars = (await visit.list(PLUGINS_FOLDER)).filter(
    ({ kind, name }) => kind === 'file' && extensionOf(name) === 'jar',
  );
  const releaseIn = async (jar: ListedFile): Promise<string | null> => {
    const source = await visit.madeFrom(jar, async (disk) => ({
      file: jar.path,
      text: await pluginYmlOf(disk, jar.path, jar.size),
    }));
    return source ? releaseInPluginYml(source) : null;
  };
  const among = async (likely: boolean): Promise<string | null> =>
    newestVersion(await Promise.all(jars.filter(({ name }) => LIKELY_JAR.test(name) === likely).map(releaseIn)));
  return (await among(true)) ?? among(false);
}

async function inLog(visit: ServerVisit): Promise<ServerVersions | undefined> {
  const log = await visit.file(SERVER_PATHS.log);
  return (
    log && visit.madeFrom(log, async (disk) => versionsInLog(textOf(await firstBytes(disk, log.path, LOG_START_BYTES))))
  );
}

/** Paper keeps a folder for each version that it has run. */
async function newestKept(visit: ServerVisit): Promise<string | null> {
  return newestVersion((await visit.list(SERVER_PATHS.versions)).map(({ name }) => name));
}
