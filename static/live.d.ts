// What the checked scripts use of live.js.
export function follow(
  url: string,
  page: { have(): string; show(view: any, had: string): void; trouble(why: string | null, join?: string): void },
): void;
