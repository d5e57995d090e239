const UPRIGHT = 1
const ORIENTATION_TAG = 0x0112
const FIELD_BYTES = 12

/**
 * A WebP's EXIF orientation, from 1 to 8. Some browsers follow it and some do not, so it is set to
 * upright in `bytes`, and the caller turns the picture.
 */
export function takeOrientation(bytes: ArrayBuffer): number {
  const view = new DataView(bytes)
  const wordAt = (at: number) => String.fromCharCode(...new Uint8Array(bytes, at, 4))
  try {
    let chunk = 12
    while (wordAt(chunk) !== 'EXIF') chunk += 8 + 2 * Math.ceil(view.getUint32(chunk + 4, true) / 2)
    // Some programs keep the prefix that EXIF has in a JPEG.
    const tiff = chunk + (wordAt(chunk + 8) === 'Exif' ? 14 : 8)
    const isLittle = wordAt(tiff).startsWith('II')
    const list = tiff + view.getUint32(tiff + 4, isLittle)
    for (let index = 0; index < view.getUint16(list, isLittle); index++) {
      const field = list + 2 + index * FIELD_BYTES
      if (view.getUint16(field, isLittle) !== ORIENTATION_TAG) continue
      const orientation = view.getUint16(field + 8, isLittle)
      view.setUint16(field + 8, UPRIGHT, isLittle)
      return orientation >= 1 && orientation <= 8 ? orientation : UPRIGHT
    }
  } catch {
    // Reading past the end means that there is no EXIF, or that it is cut short.
  }
  return UPRIGHT
}
