<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import { commands } from '../commands/registry.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import BakingNote from './BakingNote.svelte';
  import { exportQueue } from './queue.svelte';

  function install(): void {
    exportQueue.guiding = false;
    exportQueue.choosing = undefined;
    void commands.run('server.open');
  }
</script>

<Dialog title="How to serve the pack" width={620} onclose={() => (exportQueue.guiding = false)}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keys scroll it in a short window) -->
  <div class="selectable" tabindex="0" data-autofocus>
    <Notice severity="info">
      Diptych can put the models and the pack on your server, with a backup.
      {#snippet actions()}<Button icon={Upload} onclick={install}>Install on a server…</Button>{/snippet}
    </Notice>

    <h3>By hand</h3>
    <p>
      Players must get this pack <em>in place of</em> the one that FreeMinecraftModels writes, and the server must have
      the same models. Do not copy it into the plugin's <code>output</code> folder, which is rewritten on every start and
      reload.
    </p>

    <h3>Java and Bedrock, with ResourcePackManager</h3>
    <ol>
      <li>
        Copy <code>FreeMinecraftModels.zip</code> into <code>plugins/ResourcePackManager/mixer/</code> as
        <code>diptych.zip</code>.
      </li>
      <li>
        In that plugin's <code>config.yml</code>, list <code>diptych.zip</code> above <code>FreeMinecraftModels</code>
        in <code>priorityOrder</code>, so that its files win.
      </li>
      <li>
        Run <code>/rspm reload</code>. The Bedrock bundle is inside the zip, and the plugin's Geyser extension registers
        and drives its entities.
      </li>
      <li>If a model is new to Bedrock, restart the server. A reload does not register its entity.</li>
    </ol>

    <h3>Java alone, without it</h3>
    <ol>
      <li>
        Copy <code>fmm_default_magic</code> and <code>fmm_default_seasonal</code> from the server's <code>models</code>
        folder into the project, if it has them, and export again. They are the plugin's own wand, staff and hat, and the
        pack must hold them.
      </li>
      <li>Host <code>FreeMinecraftModels.zip</code> where players can download it.</li>
      <li>
        In <code>server.properties</code>, set <code>resource-pack</code> to its address, and paste the export's
        <code>resource-pack-sha1</code> line. Restart the server.
      </li>
    </ol>

    <h3>The .mcpack</h3>
    <p>
      It is the same Bedrock bundle as a pack of its own, for Geyser's <code>packs</code> folder. It shows no entities without
      ResourcePackManager's Geyser extension.
    </p>

    <h3>With baking</h3>
    <BakingNote />

    <h3>Then</h3>
    <p>
      Set <code>server.pack</code> to <code>"diptych"</code> in the project's settings. Faults of the server's own pack then
      stop counting as warnings.
    </p>
  </div>
</Dialog>

<style>
  div {
    display: grid;
    gap: var(--space-1);
    color: var(--text-soft);
  }
  h3 {
    margin-top: var(--space-3);
    color: var(--text);
  }
  ol {
    display: grid;
    gap: var(--space-1);
    padding-left: 20px;
    list-style: decimal;
  }
  code {
    color: var(--text);
  }
</style>
