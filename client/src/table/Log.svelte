<!-- @component What has happened, with the newest in view at the bottom. -->
<script lang="ts">
  import type { LogEntry } from "../api/tables.ts";
  import { t } from "../text/index.ts";

  let { entries }: { entries: LogEntry[] } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard scrolls it) -->
<div class="log" role="log" aria-live="off" aria-label={t("play-log")} tabindex="0">
  <ol class="plain-list">
    {#each entries as { revision, events } (revision)}
      <li>{events.map((event) => t(event)).join(" ")}</li>
    {:else}
      <li>{t("play-log-empty")}</li>
    {/each}
  </ol>
</div>

<style>
  .log {
    display: flex;
    flex-direction: column-reverse;
    min-height: 0;
    overflow-y: auto;
    outline-offset: -3px;
    scrollbar-width: thin;
  }

  ol {
    margin-bottom: auto;
  }

  li {
    padding-block: 0.3em;
    color: var(--ink-soft);
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  li:last-child {
    color: var(--ink);
    font-weight: 600;
  }
</style>
