// What the browser keeps for the learner.
//
// Each draft, attempt and exam has a key of its own, so two tabs never write one entry by accident.
// A key starts with its format, so a later format cannot be overwritten by an earlier page.

const SITE = "gridlab.";
export const FORMAT = 1;
const PREFIX = `${SITE}${FORMAT}.`;

/** What the browser has refused to keep. It lasts until the tab is closed, and can be exported. */
const unsaved = new Map<string, string>();
let onRefusal: (isFull: boolean) => void = () => undefined;

export function whenRefused(handler: typeof onRefusal): void {
  onRefusal = handler;
}

export function hasUnsaved(): boolean {
  return [...unsaved.keys()].some((it) => !it.startsWith(`${PREFIX}setting.`));
}

/** Even a look at a blocked store throws. */
function stored<T>(look: (storage: Storage) => T): T | null {
  try {
    return look(localStorage);
  } catch {
    return null;
  }
}

function textOf(fullKey: string): string | null {
  return unsaved.get(fullKey) ?? stored((it) => it.getItem(fullKey));
}

/** The entries as they are stored: by default every one, of every format. */
export function everything(start = SITE): [fullKey: string, text: string][] {
  const keys = new Set([...(stored(Object.keys) ?? []), ...unsaved.keys()]);
  return [...keys].filter((it) => it.startsWith(start)).map((it) => [it, textOf(it) ?? ""]);
}

/** The key of an entry of this format. */
export function keyOf(fullKey: string): string | null {
  return fullKey.startsWith(PREFIX) ? fullKey.slice(PREFIX.length) : null;
}

export function parse(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

export function read(key: string): unknown {
  return parse(textOf(PREFIX + key));
}

/** The entries whose keys have this start, in the order of their keys. */
export function readAll(start: string): [key: string, value: unknown][] {
  const own = everything(PREFIX + start);
  return own.sort().map(([it, text]) => [it.slice(PREFIX.length), parse(text)]);
}

export function write(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(PREFIX + key);
  } catch (error) {
    unsaved.set(PREFIX + key, text);
    onRefusal(error instanceof DOMException && error.name === "QuotaExceededError");
  }
}

/** A key that no other tab makes. Such keys sort by time. */
export function newKey(start: string): string {
  return `${start}${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;
}

/** Calls `handler` with each key that another tab writes. */
export function whenChanged(handler: (key: string) => void, signal: AbortSignal): void {
  addEventListener("storage", ({ key }) => handler(keyOf(key ?? "") ?? ""), { signal });
}

/** Whether `value` has a field of each of these types. What is stored or imported may be anything. */
export function has<T>(value: unknown, types: Record<keyof T, string>): value is T {
  const fields = (value ?? {}) as Record<string, unknown>;
  return Object.entries(types).every(([name, type]) => typeof fields[name] === type);
}
