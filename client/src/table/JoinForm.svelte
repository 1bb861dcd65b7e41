<script lang="ts">
  import { untrack } from "svelte";
  import { joinTable, type Update } from "../api/tables.ts";
  import { rememberPeople } from "../device/family.ts";
  import { keepTicket, ticketFor } from "../device/tickets.ts";
  import { calledBy, newcomer } from "../setup/chairs.ts";
  import PersonFields from "../setup/PersonFields.svelte";
  import { t } from "../text/index.ts";
  import { attempt } from "../ui/notices.svelte.ts";

  let { table }: { table: Update } = $props();

  let person = $state(untrack(() => newcomer(table.seats)));
  let asking = $state(false);

  async function join(event: SubmitEvent) {
    event.preventDefault();
    const { code } = table;
    asking = true;
    const seated = await attempt(
      joinTable(code, { name: calledBy(person), avatar: person.avatar }),
    );
    asking = false;
    if (!seated) return;
    rememberPeople([person]);
    keepTicket(code, { seats: [...ticketFor(code).seats, seated.token] });
  }
</script>

<form class="stack" onsubmit={join}>
  <PersonFields bind:name={person.name} bind:avatar={person.avatar} label={t("join-name")} />
  <button class="button primary large" disabled={asking}>{t("join-sit")}</button>
</form>
