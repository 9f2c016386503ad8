// The entry of the utility process, where the workspace runs so that the window never waits for it.
import { serve } from '#core/contract/channel';
import { createStudio } from '../workspace/studio/studio';
import { channelOver } from './port-channel';

// From Electron 37 this only warns, and a workspace in an unknown state would never be restarted.
process.on('unhandledRejection', (reason) => {
  console.error(reason);
  process.exit(1);
});

const studio = createStudio();

process.parentPort.on('message', ({ data, ports }) => {
  const port = ports[0]!;
  if (data === 'control') serve(studio.control, channelOver(port));
  else port.on('close', studio.connect(channelOver(port)));
});
