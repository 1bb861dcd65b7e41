export { ANIMALS } from "./art/animals.ts";
export { default as Avatar } from "./art/Avatar.svelte";
export { default as DieFace } from "./art/DieFace.svelte";
export { default as Figure } from "./art/Figure.svelte";
export { default as PlayingCard } from "./art/PlayingCard.svelte";
export { default as BoardView } from "./board/BoardView.svelte";
