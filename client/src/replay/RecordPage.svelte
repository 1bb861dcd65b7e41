<script lang="ts">
  import { Refusal } from "../api/http.ts";
  import { recordingOfFile } from "../api/records.ts";
  import { explain, t } from "../text/index.ts";
  import Icon from "../ui/Icon.svelte";
  import TopBar from "../ui/TopBar.svelte";
  import { openReplay } from "./opening.ts";
  import Replay from "./Replay.svelte";

  let opened = $state.raw<Awaited<ReturnType<typeof openReplay>>>();
  let trouble = $state.raw<unknown>();

  /** Far above what a box accepts, and small enough to read at once. */
  const MOST_BYTES = 16 * 2 ** 20;

  async function read(file: File): Promise<object> {
    if (file.size > MOST_BYTES) throw new Refusal("record-unreadable");
    try {
      return JSON.parse(await file.text());
    } catch {
      throw new Refusal("record-unreadable");
    }
  }

  async function open(file?: File) {
    if (!file) return;
    try {
      opened = await openReplay(recordingOfFile(await read(file)));
    } catch (error) {
      trouble = error;
    }
  }
</script>

{#if opened}
  <Replay {...opened} seat={0} />
{:else}
  <TopBar title={t("record-open")} />
  <main class="stack">
    <label>
      <Icon name="folder" />
      <b>{t("record-choose")}</b>
      <span class="aside">{t("record-choose.help")}</span>
      <input type="file" onchange={({ currentTarget }) => open(currentTarget.files?.[0])} />
    </label>
    <p class="trouble" role="alert">{trouble ? explain(trouble) : ""}</p>
  </main>
{/if}

<style>
  main {
    max-width: 32rem;
    margin: 12vh auto 0;
    padding: 1rem;
    text-align: center;
  }

  label {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 0.5rem;
    padding: 2.5rem 1.5rem;
    border: 2px dashed var(--line-strong);
    border-radius: var(--radius-large);
    background: var(--paper-raised);
    font-size: 1.25rem;
  }

  label:focus-within {
    outline: 3px solid var(--focus);
  }

  label :global(svg) {
    font-size: 2.5rem;
  }

  /* It covers the label, so a file can be dropped anywhere on it. */
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>
