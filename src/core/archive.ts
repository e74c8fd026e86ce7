import { unzipSync, type Unzipped } from 'fflate';

/** The entries that `wanted` picks. Undefined for a damaged zip, or one that unpacks past `limit`. */
export function unzip(
  bytes: Uint8Array,
  limit: number,
  wanted: (name: string) => boolean = () => true,
): Unzipped | undefined {
  let total = 0;
  try {
    const entries = unzipSync(bytes, {
      filter: ({ name, originalSize }) => wanted(name) && (total += originalSize) <= limit,
    });
    return total <= limit ? entries : undefined;
  } catch {
    return undefined;
  }
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b;
}
