<!-- @component An address to scan with a phone or to copy. -->
<script lang="ts">
  import { encode } from "uqr";
  import { t } from "../text/index.ts";
  import Icon from "./Icon.svelte";
  import { notices } from "./notices.svelte.ts";

  let { link }: { link: string } = $props();
  let field: HTMLInputElement;

  const code = $derived(encode(link, { border: 3 }));
  const squares = $derived(
    code.data
      .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")))
      .join(""),
  );

  async function copy() {
    field.select();
    // A home network has no TLS, and so no `navigator.clipboard`.
    if (navigator.clipboard) await navigator.clipboard.writeText(link);
    else document.execCommand("copy");
    notices.show(t("ui-copied"));
  }
</script>

<div class="stack">
  <svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={t("ui-qr")}>
    <path d={squares} shape-rendering="crispEdges" />
  </svg>
  <div class="link">
    <input bind:this={field} class="field" readonly value={link} aria-label={t("ui-link")} />
    <button class="button" onclick={copy}><Icon name="copy" />{t("ui-copy")}</button>
  </div>
</div>

<style>
  svg {
    width: min(max(13rem, 34vh), 100%, 46vh);
    margin: auto;
    border-radius: var(--radius);
    background: white;
  }

  .link {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.5rem;
  }
</style>
