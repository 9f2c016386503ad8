import type { EarlierZip, ExportApi, ExportRequest, ExportState, PackageRequest } from '#core/contract/exports';
import { earlierZips, packageOutline } from '../exports/package-outline';
import { ExportQueue } from '../exports/queue';
import { CannotRun } from '../failure';
import type { Session } from './session';

const NOT_CHOSEN = 'That folder was not chosen in a dialog or on the command line.';

export function exportApi(session: Session): ExportApi {
  let queue: ExportQueue | undefined;

  const packageFolder = (): string | undefined => session.choices.packageFolder ?? session.choices.out;
  const earlier = (): EarlierZip[] => earlierZips(packageFolder(), session.choices.earlierPackage);
  const state = (): ExportState =>
    queue ? { ...queue.state(), out: session.choices.out, packageFolder: packageFolder() } : { jobs: [] };
  const announce = (): void => session.emit('exportsChanged', state());

  session.onOpen((project) => {
    const own = (queue = new ExportQueue(project));
    const stopListening = own.onChange(announce);
    announce();
    return () => {
      stopListening();
      own.close();
      queue = undefined;
      announce();
    };
  });

  function chosen(request: ExportRequest): ExportRequest {
    const { out, otherProjects } = session.choices;
    if (request.out === out && request.otherProjects.every((root) => otherProjects.includes(root))) return request;
    throw new CannotRun(NOT_CHOSEN);
  }

  function chosenPackage(request: PackageRequest): PackageRequest {
    if (request.folder !== packageFolder()) throw new CannotRun(NOT_CHOSEN);
    if (request.since !== undefined && !earlier().some(({ path }) => path === request.since))
      throw new CannotRun('The package to compare with is not in that folder, or was not chosen in a dialog.');
    return request;
  }

  return {
    getExports: async () => state(),
    startExport: async (request) => queue?.start(chosen(request)),
    startPackage: async (request) => queue?.startPackage(chosenPackage(request)),
    getPackageOutline: async (profile) => ({ ...packageOutline(session.project(), profile), earlier: earlier() }),
    exportOnChange: async (request) => queue?.follow(request && chosen(request)),
    cancelExport: async (jobId) => queue?.cancel(jobId),
    confirmExport: async (jobId) => queue?.confirm(jobId),
  };
}
