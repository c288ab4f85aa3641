import { inflateSync } from 'node:zlib';
import { imageSize } from 'image-size';
import extractChunks from 'png-chunks-extract';

/** Room for a phone's usual photograph. The decoders hold a picture in memory several times over. */
const MAX_MEGAPIXELS = 25;
/** The decoders also keep an object for each row, so a thin picture can be costly with few pixels. */
const MAX_SIDE_PX = 10_000;

const PNG_SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const JPEG_SIGNATURE = Buffer.from([0xff, 0xd8, 0xff]);

interface Size {
  width: number;
  height: number;
}

/** Four bytes a pixel, as a canvas has them. */
type Picture = Size & { data: Uint8Array };

async function decodePng(file: Buffer, size: Size): Promise<Picture> {
  const chunks = extractChunks(file);
  // The decoder would obey a second header, whose size nobody had checked.
  if (chunks.filter(({ name }) => name === 'IHDR').length > 1) throw new Error('It has two headers.');
  const packed = chunks.flatMap(({ name, data }) => (name === 'IDAT' ? data : []));
  // The decoder unpacks an interlaced picture without limit, whatever its header says. A pixel is at most 8 bytes.
  inflateSync(Buffer.concat(packed), { maxOutputLength: (size.width + 1) * size.height * 8 });
  const { PNG } = await import('pngjs');
  const { width, height, data } = PNG.sync.read(file);
  // The reader ignores alpha, so what is transparent is laid on grey, where light and dark dice both show.
  for (let at = 0; at < data.length; at += 4) {
    const cover = (data[at + 3] ?? 255) / 255;
    if (cover === 1) continue;
    for (let channel = at; channel < at + 3; channel++) data[channel] = 128 + ((data[channel] ?? 0) - 128) * cover;
    data[at + 3] = 255;
  }
  return { width, height, data };
}

async function decodeJpeg(file: Buffer): Promise<Picture> {
  const { default: jpeg } = await import('jpeg-js');
  const limits = { maxResolutionInMP: MAX_MEGAPIXELS, maxMemoryUsageInMB: 1024 };
  const { width, height, data } = jpeg.decode(file, { useTArray: true, ...limits });
  return { width, height, data };
}

const FORMATS = [
  { name: 'PNG', signature: PNG_SIGNATURE, decode: decodePng },
  { name: 'JPEG', signature: JPEG_SIGNATURE, decode: decodeJpeg },
];

function sizeOf(file: Buffer): Size | undefined {
  try {
    return imageSize(file);
  } catch {
    return undefined;
  }
}

/** Decodes a JPEG or a PNG, known by its first bytes. Every failure is a plain sentence. */
export async function decodeImage(bytes: Uint8Array, mostSidePx = MAX_SIDE_PX): Promise<Picture> {
  if (bytes.length === 0) throw new Error('The file is empty.');
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const format = FORMATS.find(({ signature }) => file.subarray(0, signature.length).equals(signature));
  if (!format) throw new Error('That is not a JPEG or PNG picture.');

  const size = sizeOf(file);
  if (!size?.width || !size.height) throw new Error(`The ${format.name} is damaged or cut short.`);
  if (size.width * size.height > MAX_MEGAPIXELS * 1e6 || Math.max(size.width, size.height) > mostSidePx)
    throw new Error(
      `The picture is too large: ${size.width} by ${size.height} pixels, and the limit is ${MAX_MEGAPIXELS} megapixels and ${mostSidePx} pixels a side.`,
    );
  try {
    return await format.decode(file, size);
  } catch (error) {
    throw new Error(`The ${format.name} is damaged, cut short or of a kind that cannot be read.`, { cause: error });
  }
}
