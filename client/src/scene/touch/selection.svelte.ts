/** Turns a player's taps into moves. */

import type { Text } from "../../text/index.ts";
import type { Action, Sound } from "../types.ts";
import {
  completed,
  type Entry,
  extended,
  following,
  lacking,
  NOTHING,
  type Pick,
  possible,
  undone,
} from "./entry.ts";

/** A second tap on the same thing within this time is a slip of the finger. */
export const DOUBLE_TAP_MS = 300;
/** A refused move changes no scene, so taps open again by themselves. */
const ANSWER_MS = 1500;
const WHY_MS = 5000;

interface Offer {
  actions(): Action[];
  hint(): Action | undefined;
  disabled(): boolean;
  onmove(move: string): void;
  onsound(kind: Sound): void;
}

/** Something that was touched, what it is called, and what to say if it cannot be played. */
interface Touch extends Pick {
  label?: string;
  why?: Text;
}

export class Selection {
  entry = $state.raw<Entry>(NOTHING);
  /** Why the last tap did nothing. */
  why = $state.raw<Text | null>(null);
  /** A move's last tap, which waits to be confirmed because the finger may have slipped. */
  aim = $state.raw<Touch | null>(null);
  /** What was last taken up or put back. */
  handled = $state.raw<Touch | null>(null);
  /** A move is on its way to the table. */
  sent = $state(false);

  #offer: Offer;
  #seat: number | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #lastMove = { tap: "", at: 0 };

  readonly next = $derived.by(() => following(this.#offer.actions(), this.entry));
  readonly #first = $derived.by(() => following(this.#offer.actions(), NOTHING));

  constructor(offer: Offer) {
    this.#offer = offer;
  }

  get hint(): Action | undefined {
    return this.#offer.hint();
  }

  get begun(): boolean {
    return this.entry.picks.length + this.entry.taps.length > 0;
  }

  get open(): boolean {
    return !this.#offer.disabled() && !this.sent;
  }

  /** Whether it carries this entry on or starts another. */
  offers(tap: string): boolean {
    return this.next.has(tap) || this.#first.has(tap);
  }

  holds(key: string): boolean {
    return this.entry.taps.includes(key) || this.entry.picks.some((pick) => pick.key === key);
  }

  /** How many things with this tap the hint asks for next. */
  hinted(tap: string): number {
    if (!this.hint) return 0;
    const entry = lacking(this.hint, this.entry) ? this.entry : NOTHING;
    const picks = lacking(this.hint, entry) ?? [];
    const wanted = picks.length ? picks : [this.hint.taps[entry.taps.length]];
    return wanted.filter((other) => other === tap).length;
  }

  tap(touch: Touch): void {
    const { tap, key, why } = touch;
    const slip =
      tap === this.#lastMove.tap && performance.now() - this.#lastMove.at < DOUBLE_TAP_MS;
    if (!this.open || slip) return;
    this.aim = null;
    const entry = this.#after({ tap, key });
    if (!entry) return this.#refuse(why);
    this.why = null;
    const action = completed(this.#offer.actions(), entry);
    if (action) return this.#send(action, tap);
    this.entry = entry;
    this.handled = touch;
    this.#offer.onsound("tap");
  }

  /** Like `tap`, but a move is made only when the same thing is touched a second time. */
  aimAt(aim: Touch): void {
    if (!this.open || this.aim?.key === aim.key || !this.#completes(aim)) return this.tap(aim);
    this.aim = aim;
    this.why = null;
    this.#offer.onsound("tap");
  }

  undo(): void {
    this.aim = null;
    const { picks, taps } = this.entry;
    this.entry = taps.length ? { picks, taps: taps.slice(0, -1) } : NOTHING;
  }

  /** A new scene has come: go on from `start`, or from what this seat had entered, if possible. */
  resume(seat: number | null, start?: Entry): void {
    const entry = start ?? (this.sent || seat !== this.#seat ? NOTHING : this.entry);
    this.entry = possible(this.#offer.actions(), entry) ? entry : NOTHING;
    if (this.aim && (seat !== this.#seat || !this.#completes(this.aim))) this.aim = null;
    this.#seat = seat;
    clearTimeout(this.#timer);
    this.sent = false;
    this.handled = null;
    this.why = null;
  }

  #completes(pick: Pick): boolean {
    const entry = this.#after(pick);
    return !!entry && !!completed(this.#offer.actions(), entry);
  }

  #after(pick: Pick): Entry | null {
    const actions = this.#offer.actions();
    const picked = this.entry.picks.some(({ key }) => key === pick.key);
    if (!picked && this.next.has(pick.tap)) return extended(actions, this.entry, pick);
    const shorter = undone(this.entry, pick.key);
    if (shorter || !this.#first.has(pick.tap)) return shorter;
    const restarted = extended(actions, NOTHING, pick);
    // One die too many should not let go of all the others.
    return restarted.picks.length && pick.key !== pick.tap ? null : restarted;
  }

  #refuse(why?: Text): void {
    if (!why) {
      if (this.entry.taps.length) this.entry = NOTHING;
      return;
    }
    this.why = why;
    this.#offer.onsound("refuse");
    this.#later(WHY_MS, () => (this.why = null));
  }

  #send({ move }: Action, tap: string): void {
    this.sent = true;
    this.handled = null;
    this.#lastMove = { tap, at: performance.now() };
    this.#later(ANSWER_MS, () => this.resume(this.#seat));
    this.#offer.onmove(move);
  }

  #later(ms: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }
}
