export { aloud, explain, has, inMyLanguage, sentences, t, voice } from "./voice.svelte.ts";
export type { Args, Text } from "./wording.ts";
