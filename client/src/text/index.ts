export { explain, has, inMyLanguage, t, voice } from "./voice.svelte.ts";
export type { Args, Text } from "./wording.ts";
