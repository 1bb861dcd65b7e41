<!-- One counter lying flat, centred on `x`, `y` and 40 units across. -->
<script lang="ts">
  const { x, y }: { x: number; y: number } = $props();
</script>

<g transform="translate({x} {y})" stroke="#6b420c" stroke-width="1.2">
  <path d="M-19 0v7a19 9 0 0 0 38 0v-7z" fill="#d99a1f" />
  <path d="M-12 8v5M0 10v5M12 8v5" stroke="#fff3c9" stroke-width="4" />
  <ellipse rx="19" ry="9" fill="#f9d057" />
  <ellipse rx="11.5" ry="5" fill="#fde595" stroke="#d99a1f" />
</g>
