/** Whether two values hold the same, whatever the order of their keys. A key that is undefined counts as missing. */
export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  const [first, second] = [new Map(Object.entries(a)), new Map(Object.entries(b))];
  return [...new Set([...first.keys(), ...second.keys()])].every((key) => sameData(first.get(key), second.get(key)));
}
