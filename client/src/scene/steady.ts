import type { Attachment } from "svelte/attachments";

/**
 * Lets a strip grow but not shrink, so that a note that comes and goes moves the table once at
 * most. It starts afresh when `room` changes.
 */
export function steady(room: string): Attachment<HTMLElement> {
  return (strip) => {
    if (!room) return;
    let frame = 0;
    const watcher = new ResizeObserver(() => {
      const { offsetHeight } = strip;
      frame = requestAnimationFrame(() => (strip.style.minHeight = `${offsetHeight}px`));
    });
    watcher.observe(strip);
    return () => {
      watcher.disconnect();
      cancelAnimationFrame(frame);
      strip.style.minHeight = "";
    };
  };
}
