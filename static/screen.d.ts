// What the checked scripts use of screen.js.
export const words: { months: string[]; currency: string };
export const live: HTMLElement;
export function put(node: Element, model: Element | DocumentFragment, heading: { title: string; subtitle: string }): void;
