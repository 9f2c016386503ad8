<!-- @component The form for a file or, for a model, for the .yml beside it. -->
<script lang="ts">
  import { isModelPath, withoutExtension } from '#core/files/paths';
  import { modelConfigPath } from '#core/model/names';
  import { isYamlPath } from '#core/settings/document';
  import { documentOf } from '../documents/documents.svelte';
  import { project } from '../project/project.svelte';
  import DocumentForm from './DocumentForm.svelte';

  const { file }: { file: string } = $props();
  const edited = $derived(isModelPath(file) ? configOf(file) : file);
  const document = $derived(documentOf(edited));

  /** The one that is there, however it is spelled, or else the one to make. */
  function configOf(model: string): string {
    const wanted = modelConfigPath(model);
    const stem = withoutExtension(wanted).toLowerCase();
    return (
      project.otherFiles.findLast((path) => isYamlPath(path) && withoutExtension(path).toLowerCase() === stem) ?? wanted
    );
  }
</script>

{#key document}<DocumentForm {document} />{/key}
