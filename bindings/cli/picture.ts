import { imageDimensionsFromData } from 'image-dimensions';
import type { PictureBoard } from '../module/api/picture.ts';
import { refuse } from '../module/input/values.ts';

/** A picture gives its dimensions after its colour profile and its thumbnail at the latest. */
const LONGEST_HEADER = 2 ** 22;

/** The board in the bytes of a picture, or `undefined` if they are no picture. */
export async function pictureIn(bytes: Buffer): Promise<PictureBoard | undefined> {
  const header = imageDimensionsFromData(bytes.subarray(0, LONGEST_HEADER));
  if (!header) return undefined;
  const { type, width, height } = header;
  if (type !== 'png' && type !== 'jpeg') {
    refuse(`This picture is in the format ${type.toUpperCase()}. Save it as a PNG or a JPEG.`);
  }
  const [{ decode }, { readPicture }] = await Promise.all([
    import('./picture-decoders.ts'),
    import('../picture/index.ts'),
  ]);
  return readPicture(decode(bytes, type, width, height));
}
