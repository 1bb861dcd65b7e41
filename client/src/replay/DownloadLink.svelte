<script lang="ts">
  import { recordAddress } from "../api/records.ts";
  import type { Update } from "../api/tables.ts";
  import { t } from "../text/index.ts";
  import Icon from "../ui/Icon.svelte";

  let { table }: { table: Update } = $props();
</script>

<a class="button quiet" href={recordAddress(table.code)} download="{table.game}-{table.code}.json">
  <Icon name="download" /><span class="word">{t("record-download")}</span>
</a>
