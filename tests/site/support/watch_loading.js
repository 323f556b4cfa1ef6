// Runs before a page's own scripts: add up its layout shifts, and let none of them go undrawn.

Object.assign(window, { shift: 0, moved: [] });
new PerformanceObserver((list) => {
  for (const { value, sources } of list.getEntries()) {
    window.shift += value;
    for (const { node, previousRect: from, currentRect: to } of sources) {
      const name = `${node?.nodeName} "${node?.textContent.trim().slice(0, 40)}"`;
      window.moved.push(`${name} from ${from.x}, ${from.y} to ${to.x}, ${to.y}`);
    }
  }
}).observe({ type: "layout-shift", buffered: true });

const frame = () => new Promise(requestAnimationFrame);
window.drawn = () => frame().then(frame);

// A page with a laboratory is not drawn until all its scripts have run.
window.drawnUnlessBlocked = async () => {
  while (!document.getElementById("__config")) await new Promise((next) => setTimeout(next));
  if (!document.querySelector("script[blocking=render]")) await drawn();
};

// Material rearranges the page on this event. A browser may draw before it; this one always does.
window.themeStarted = new Promise((resolve) => {
  const postpone = (event) => {
    event.stopImmediatePropagation();
    resolve(drawn().then(() => document.dispatchEvent(new Event(event.type))));
  };
  addEventListener("DOMContentLoaded", postpone, { capture: true, once: true });
});
