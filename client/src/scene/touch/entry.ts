/** A move that is being entered, and the actions that it could still become. */

import type { Action } from "../types.ts";

/** `key` tells apart things that share a tap, such as two dice showing a five. */
export interface Pick {
  tap: string;
  key: string;
}

export interface Entry {
  picks: Pick[];
  taps: string[];
}

export const NOTHING: Entry = { picks: [], taps: [] };

/** The picks that the action still lacks, or null if the entry cannot become this action. */
export function lacking({ picks = [], taps }: Action, entry: Entry): string[] | null {
  const left = [...picks];
  for (const { tap } of entry.picks) {
    const at = left.indexOf(tap);
    if (at < 0) return null;
    left.splice(at, 1);
  }
  const begun = entry.taps.length > 0;
  return (begun && left.length) || entry.taps.some((tap, i) => tap !== taps[i]) ? null : left;
}

/** What may be tapped to carry the entry on. */
export function following(actions: Action[], entry: Entry): Set<string> {
  return new Set(
    actions.flatMap((action) => {
      const left = lacking(action, entry);
      return left?.length === 0 ? (action.taps[entry.taps.length] ?? []) : (left ?? []);
    }),
  );
}

export const possible = (actions: Action[], entry: Entry) =>
  actions.some((action) => lacking(action, entry));

export const completed = (actions: Action[], entry: Entry) =>
  actions.find((action) => action.taps.length === entry.taps.length && lacking(action, entry));

export function extended(actions: Action[], entry: Entry, pick: Pick): Entry {
  return actions.some((action) => action.picks?.includes(pick.tap))
    ? { ...entry, picks: [...entry.picks, pick] }
    : { ...entry, taps: [...entry.taps, pick.tap] };
}

/** The entry without something already in it, and without the taps that came after. */
export function undone(entry: Entry, key: string): Entry | null {
  const at = entry.taps.lastIndexOf(key);
  if (at >= 0) return { ...entry, taps: entry.taps.slice(0, at) };
  const picks = entry.picks.filter((pick) => pick.key !== key);
  return picks.length < entry.picks.length ? { picks, taps: [] } : null;
}
