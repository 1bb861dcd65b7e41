<!-- The figure on a jack, queen, king or joker, standing on the card's lower edge. -->
<script lang="ts">
  import { SUITS } from "./suits.ts";

  const { rank, suit }: { rank: string; suit: string } = $props();

  const GOLD = "#f3bd3b";
  const LOOKS: Record<string, [robe: string, trim: string, skin: string, hair: string]> = {
    H: ["#cf3a30", "#2a6cc6", "#fbd9b8", "#d98a2b"],
    D: ["#e8792b", "#b52f2a", "#d9a273", "#4a2c1a"],
    S: ["#2f5aa8", "#cf3a30", "#f6cfae", "#3a3038"],
    C: ["#2f8657", "#7a4aa8", "#b97e52", "#2e211b"],
  };
  const [robe, trim, skin, hair] = $derived(LOOKS[suit] ?? LOOKS[suit === "1" ? "H" : "S"]);
</script>

<g transform="translate(61 0)" stroke="#3a2716" stroke-width="1.1" stroke-linejoin="round">
  {#if rank === "Q"}
    <path
      d="M-19 62q-2-20 19-20t19 20q1 14 7 24q2 13-13 13h-26q-15 0-13-13q6-10 7-24"
      fill={hair}
    />
  {:else if rank !== "X"}
    <path d="M-18 54h36q6 16 2 27h-40q-4-11 2-27" fill={rank === "K" ? "#e9e4dc" : hair} />
  {/if}
  <path d="M-33 134v-14q0-26 24-29h18q24 3 24 29v10q0 4-4 4z" fill={robe} />
  <path d="M-11 95h22l3 39h-28z" fill={trim} />
  {#if rank === "K"}
    <path d="M-29 105q5-13 20-15h18q15 2 20 15q-14 7-29-2q-15 9-29 2" fill="#fffdf7" />
    <path d="M-20 99v3m6-5v3m28-3v3m6-1v3" stroke-width="1.8" stroke-linecap="round" />
  {:else if rank === "Q"}
    <path d="M-6 80v10l-9 3q15 20 30 0l-9-3v-10" fill={skin} />
    <path
      d="M-9 93q9 10 18 0"
      fill="none"
      stroke="#fff"
      stroke-width="3"
      stroke-dasharray="0 3.6"
      stroke-linecap="round"
    />
  {:else}
    <path
      d="M-8 84l-15 13l12 1l1 10l10-8l10 8l1-10l12-1l-15-13z"
      fill={rank === "X" ? GOLD : "#fffdf7"}
    />
  {/if}
  <ellipse cy="68" rx="16" ry="18" fill={skin} />
  {#if rank === "K"}
    <path d="M-16 70q5 7 16 4q11 3 16-4q3 22-16 31q-19-9-16-31" fill="#e9e4dc" />
    <path d="M-18 56l-4-27l12 12l10-18l10 18l12-12l-4 27q-18-5-36 0" fill={GOLD} />
    <circle cy="45" r="3.4" fill={robe} />
  {:else if rank === "Q"}
    <path d="M-17 68q-2-20 17-20t17 20q-12-3-17-12q-5 9-17 12" fill={hair} />
    <path d="M-14 50l-5-17l11 7l8-13l8 13l11-7l-5 17q-14-4-28 0" fill={GOLD} />
    <circle cy="26" r="3" fill="#fff" />
    <circle cy="42" r="2.6" fill={robe} />
  {:else if rank === "J"}
    <path d="M6 44q2-22 24-24q0 20-24 24" fill={GOLD} />
    <path d="M-17 57q-11-9 0-15q17-9 35 0q9 6-1 15z" fill={robe} />
    <path d="M-18 53q18-5 36 0v6q-18-5-36 0z" fill={trim} />
  {:else}
    <path d="M-8 54q-5-20 8-33q13 13 8 33" fill={GOLD} />
    <path d="M0 55q-6-26-28-13l-2 12q9-6 13 6z" fill={robe} />
    <path d="M0 55q6-26 28-13l2 12q-9-6-13 6z" fill={trim} />
    {#each [[-30, 56], [0, 20], [30, 56]] as [cx, cy] (cx)}
      <circle {cx} {cy} r="3.4" fill={GOLD} />
    {/each}
    <circle cy="72" r="3" fill="#e2483d" stroke="none" />
  {/if}
  <path d="M-6.5 66v1.5m13-1.5v1.5" stroke-width="3.4" stroke-linecap="round" />
  <path d="M-5 78q5 5 10 0" fill="none" stroke-width="1.6" stroke-linecap="round" />
  {#if suit in SUITS}
    <path d={SUITS[suit]} transform="translate(0 119) scale(0.8)" fill="#fffdf7" stroke="none" />
  {/if}
</g>
