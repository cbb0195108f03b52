// What the checked scripts use of keys.js.
export function listenForDigits(): void;
