export type Child = Node | string;

/** Strings only ever become text nodes, so nothing that a member wrote can become markup. */
export function el<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const button = (
  label: Child[],
  onclick: () => unknown,
  properties: Partial<HTMLButtonElement> = {},
): HTMLButtonElement => el("button", { type: "button", onclick, ...properties }, ...label);

export const byId = <T extends HTMLElement>(id: string): T => document.getElementById(id) as T;

const drawn = new WeakMap<Element, string>();

/** Redraws only the items that changed, so that focus, scrolling and open menus survive. */
export function reconcile<T>(
  parent: HTMLElement,
  items: T[],
  describe: (item: T) => [key: string, look: unknown],
  draw: (item: T) => HTMLElement,
): void {
  const old = new Map([...parent.children].map((child) => [(child as HTMLElement).dataset.key, child as HTMLElement]));
  const focused = [...old.values()].find((child) => child.contains(document.activeElement));
  const children = items.map((item) => {
    const [key, look] = describe(item);
    const known = old.get(key);
    if (known && drawn.get(known) === JSON.stringify(look)) return known;
    const fresh = draw(item);
    fresh.dataset.key = key;
    drawn.set(fresh, JSON.stringify(look));
    return fresh;
  });
  for (const child of old.values()) if (!children.includes(child)) child.remove();
  for (const [index, child] of children.entries())
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  const heir =
    focused &&
    !focused.contains(document.activeElement) &&
    children.find(({ dataset }) => dataset.key === focused.dataset.key);
  if (heir) (heir.querySelector<HTMLElement>("summary, button:enabled") ?? heir).focus({ preventScroll: true });
}
