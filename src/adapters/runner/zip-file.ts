// Zips that may be too large for memory.
import { PassThrough } from 'node:stream';
import { ReadableStream as NodeWebStream } from 'node:stream/web';
import { openPromise } from 'yauzl';
import { ZipFile } from 'yazl';
import type { SpooledFile } from '../../core/envelope/envelope.ts';
import { Failure } from '../../core/outcome.ts';
import type { Scratch } from './scratch.ts';

/** A zip without compression. An entry is its content, or a file that holds it. */
export function writeZip(
  entries: Map<string, Uint8Array | SpooledFile>,
): ReadableStream<Uint8Array> {
  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  zip.on('error', (error: Error) => output.destroy(error));
  for (const [name, entry] of entries) {
    if ('location' in entry) zip.addFile(entry.location, name, { compress: false });
    else zip.addBuffer(Buffer.from(entry), name, { compress: false });
  }
  zip.end();
  return toWebStream(output);
}

/** The kind of stream that age takes. */
export function toWebStream(source: AsyncIterable<Uint8Array>): ReadableStream<Uint8Array> {
  return NodeWebStream.from(source) as ReadableStream<Uint8Array>;
}

/**
 * Copies a zip's entries into `scratch`, under names of its own choice. Undefined for a damaged zip,
 * or one that unpacks past `limit`.
 */
export async function unpackZip(
  scratch: Scratch,
  { location }: SpooledFile,
  limit: number,
): Promise<Map<string, SpooledFile> | undefined> {
  const files = new Map<string, SpooledFile>();
  let size = 0;
  try {
    const zip = await openPromise(location);
    for await (const entry of zip.eachEntry()) {
      size += entry.uncompressedSize;
      if (size > limit) return undefined;
      files.set(entry.fileName, await scratch.spool(await zip.openReadStreamPromise(entry)));
    }
    return files;
  } catch (error) {
    throwUnlessDamage(error);
    return undefined;
  }
}

/** Damaged bytes are reported by plain errors. One that names a system call is about this machine. */
export function throwUnlessDamage(error: unknown): undefined {
  if (error instanceof Failure || (error as NodeJS.ErrnoException).syscall !== undefined) {
    throw error;
  }
}
