/** `web[0]` is `web` and `[0]`. */
export function splitInstance(address: string): [resource: string, key: string] {
  const key = /\[(\d+|"(?:[^"\\]|\\.)*")\]$/.exec(address)?.[0] ?? '';
  return [address.slice(0, address.length - key.length), key];
}
