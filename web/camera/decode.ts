// Has the browser decode a picture, and says why when it cannot.
import { isPicture } from "../ui/devices";

/** The library's NONET_MAX_PIXELS. */
const MOST_MEGAPIXELS = 100;
const MOST_MEGABYTES = 200;
/** A camera's notes and thumbnails may come before the size. */
const HEADER_BYTES = 1e6;

/** An image has a size before it is decoded. The page's policy lets it have a data address only. */
function measure(file: File): Promise<HTMLImageElement> {
  return new Promise((resolve) => {
    const image = new Image();
    const reader = new FileReader();
    image.onload = image.onerror = () => resolve(image);
    reader.onloadend = () => {
      image.src = (reader.result as string | null) ?? "";
    };
    reader.readAsDataURL(file.slice(0, HEADER_BYTES, file.type));
  });
}

function whyTooLarge({ width, height }: { width: number; height: number }): string | undefined {
  if (width * height <= MOST_MEGAPIXELS * 1e6) return undefined;
  return `At ${width} by ${height} it has more than ${MOST_MEGAPIXELS} megapixels. Crop it, or take a screenshot of it.`;
}

function whyUndecoded(file: File): string {
  if (!isPicture(file)) return "That file is not a picture.";
  if (/jpeg|png|webp|gif|bmp/.test(file.type)) {
    return "The browser cannot decode it: the file is damaged, cut short, or far too large.";
  }
  const kind = (/\.(\w{3,4})$/.exec(file.name) ?? /\/(\w*)/.exec(file.type))?.[1].toUpperCase();
  return `This browser cannot decode this ${kind} picture. Save it as JPEG or PNG, or take a screenshot of it.`;
}

/** The picture, or a sentence that says why there is none. */
export async function decode(file: File): Promise<ImageBitmap | string> {
  if (file.size > MOST_MEGABYTES * 1e6) {
    return `It has more than ${MOST_MEGABYTES} MB. Save it as JPEG, or take a screenshot of it.`;
  }
  return (
    whyTooLarge(await measure(file)) ??
    createImageBitmap(file).then(
      (bitmap) => whyTooLarge(bitmap) ?? bitmap,
      () => whyUndecoded(file),
    )
  );
}
