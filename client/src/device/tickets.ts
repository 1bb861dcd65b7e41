/** The secret tokens that let this device back to its tables. */

import { Stored } from "./stored.svelte.ts";

export interface Ticket {
  seats: string[];
  host: string | null;
}

const MOST_TABLES = 50;

const device = new Stored("tickets", { newestFirst: [] as (Ticket & { code: string })[] });

/** A tab opened by a seat's own link stays that seat, whatever other tabs do. */
const tab = new Stored<Record<string, string[] | undefined>>("seats", {}, "tab");

export const allTickets = () => device.now.newestFirst;

function deviceTicket(code: string): Ticket {
  return allTickets().find((ticket) => ticket.code === code) ?? { seats: [], host: null };
}

export function ticketFor(code: string): Ticket {
  const { seats, host } = deviceTicket(code);
  return { seats: tab.now[code] ?? seats, host };
}

/** Makes `seats` this tab's, and adds them to what the device remembers. */
export function keepTicket(code: string, { seats, host }: Partial<Ticket> & { seats: string[] }) {
  const known = deviceTicket(code);
  tab.change({ [code]: seats });
  remember(code, { seats: [...new Set([...known.seats, ...seats])], host: host ?? known.host });
}

export function dropToken(code: string, token: string) {
  const without = ({ seats }: Ticket) => seats.filter((other) => other !== token);
  const known = deviceTicket(code);
  const left = without(ticketFor(code));
  tab.change({ [code]: left.length ? left : undefined });
  remember(code, { seats: without(known), host: known.host === token ? null : known.host });
}

export function forgetTable(code: string) {
  tab.change({ [code]: undefined });
  remember(code, { seats: [], host: null });
}

function remember(code: string, ticket: Ticket) {
  const others = allTickets().filter((other) => other.code !== code);
  const kept = ticket.host || ticket.seats.length ? [{ code, ...ticket }] : [];
  device.change({ newestFirst: [...kept, ...others].slice(0, MOST_TABLES) });
}
