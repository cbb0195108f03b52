// What the checked scripts use of dom.js.
export function parse(html: string): DocumentFragment;
export function morph(node: Element, model: Element | DocumentFragment): void;
export function setText(node: Node, text: string): void;
export function embedded(id: string): any;
