<script lang="ts">
  let { label, help, on = $bindable() }: { label: string; help?: string; on: boolean } = $props();
  const id = $props.id();
</script>

<div>
  <label>
    <b>{label}</b>
    <input type="checkbox" role="switch" bind:checked={on} aria-describedby={help && id} />
  </label>
  {#if help}<p class="aside" {id}>{help}</p>{/if}
</div>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    min-height: var(--touch);
    cursor: pointer;
  }

  input {
    flex: none;
    width: 3.2rem;
    height: 1.8rem;
    margin: 0;
    border-radius: 1rem;
    background: radial-gradient(circle, white 0.68rem, transparent 0.72rem) 0 / 1.8rem no-repeat;
    background-color: var(--line-strong);
    appearance: none;
    cursor: inherit;
    transition: background 120ms;
  }

  input:checked {
    background-color: #2f8257;
    background-position: 100%;
  }

  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }
</style>
