<script lang="ts">
  import { t } from "./text/index.ts";
</script>

<main><h1>{t("classicbox")}</h1></main>
