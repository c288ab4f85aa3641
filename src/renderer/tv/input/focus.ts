function focusables(layer: Element): HTMLElement[] {
  return [...layer.querySelectorAll<HTMLElement>('button:enabled, input:enabled')].filter(
    (element) => element.tabIndex >= 0 && element.offsetParent !== null,
  );
}

function focusOn(element: HTMLElement | null | undefined): void {
  element?.focus();
  element?.scrollIntoView({ block: 'nearest' });
}

/** Left and right go through everything in turn, since the tray's keypad has no up or down. */
export function focusAlong(layer: Element, by: 1 | -1): void {
  const all = focusables(layer);
  const now = all.findIndex((element) => element === document.activeElement);
  focusOn(now < 0 ? all.at(by === 1 ? 0 : -1) : all.at((now + by) % all.length));
}

/** Up and down go to the nearest thing that way, preferring one straight above or below. */
export function focusAcross(layer: Element, down: 1 | -1): void {
  const all = focusables(layer);
  const now = all.find((element) => element === document.activeElement);
  if (!now) return focusAlong(layer, down);
  const from = now.getBoundingClientRect();
  const costs = all.flatMap((element) => {
    const to = element.getBoundingClientRect();
    const ahead = down === 1 ? to.top - from.bottom : from.top - to.bottom;
    const aside = Math.max(0, to.left - from.right, from.left - to.right);
    const offCentre = Math.abs(to.left + to.right - from.left - from.right) / 2;
    return ahead > -from.height / 3 ? [{ element, cost: ahead + 3 * aside + offCentre / 20 }] : [];
  });
  focusOn(costs.sort((a, b) => a.cost - b.cost)[0]?.element);
}

/** Left and right on a screen of columns, for a remote that has up and down as well. At an edge it goes on in turn. */
export function focusBeside(layer: Element, right: 1 | -1): void {
  const all = focusables(layer);
  const now = all.find((element) => element === document.activeElement);
  if (!now?.closest('[data-columns]')) return focusAlong(layer, right);
  const from = now.getBoundingClientRect();
  const costs = all.flatMap((element) => {
    const to = element.getBoundingClientRect();
    const ahead = right === 1 ? to.left - from.right : from.left - to.right;
    return ahead > -1 ? [{ element, cost: ahead / 4 + Math.abs(to.top + to.bottom - from.top - from.bottom) }] : [];
  });
  const [nearest] = costs.sort((a, b) => a.cost - b.cost);
  return nearest ? focusOn(nearest.element) : focusAlong(layer, right);
}
