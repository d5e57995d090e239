import { imageDimensionsFromData } from 'image-dimensions'
import { PHOTO_LIMITS } from '@shared/core/photo'
import { takeOrientation } from './webp-orientation'

/** A picture is scaled down to this, which is enough for the closest crop and quick to drag. */
const WORKING_SIDE = 3072
const KINDS = 'JPEG, PNG, WebP, GIF or AVIF'

const millions = (count: number) => Math.ceil(count / 1e6)

/** It is white underneath, because a JPEG cannot be see-through. */
function blankCanvas(width: number, height: number) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  const pen = canvas.getContext('2d')
  if (!pen) throw new Error('There is no canvas to draw on')
  pen.fillStyle = 'white'
  pen.fillRect(0, 0, width, height)
  pen.imageSmoothingQuality = 'high'
  return pen
}

function shrunk(bitmap: ImageBitmap): HTMLCanvasElement {
  const scale = Math.min(1, WORKING_SIDE / Math.max(bitmap.width, bitmap.height))
  const pen = blankCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale))
  pen.drawImage(bitmap, 0, 0, pen.canvas.width, pen.canvas.height)
  bitmap.close()
  return pen.canvas
}

/** A quarter turn to the right. */
export function turned(picture: HTMLCanvasElement): HTMLCanvasElement {
  const pen = blankCanvas(picture.height, picture.width)
  pen.setTransform(0, 1, -1, 0, picture.height, 0)
  pen.drawImage(picture, 0, 0)
  return pen.canvas
}

function mirrored(picture: HTMLCanvasElement): HTMLCanvasElement {
  const pen = blankCanvas(picture.width, picture.height)
  pen.setTransform(-1, 0, 0, 1, picture.width, 0)
  pen.drawImage(picture, 0, 0)
  return pen.canvas
}

/** The steps that put a picture upright, for each of EXIF's orientations from 1. */
const TO_UPRIGHT = [
  [],
  [mirrored],
  [turned, turned],
  [turned, turned, mirrored],
  [turned, mirrored],
  [turned],
  [mirrored, turned],
  [turned, turned, turned],
]

/** A file's pixels, the right way up, or why it cannot be used. Nothing else of it is kept. */
export async function readPicture(file: File): Promise<HTMLCanvasElement | string> {
  const name = `“${file.name}”`
  const { fileBytes, pixels } = PHOTO_LIMITS
  if (file.size > fileBytes) {
    return `${name} is ${millions(file.size)} MB, and the limit is ${millions(fileBytes)} MB.`
  }
  const bytes = await file.arrayBuffer().catch(() => null)
  if (!bytes) return `${name} could not be read. It may be a folder, or have been moved.`
  if (!bytes.byteLength) return `${name} is empty.`
  const stated = imageDimensionsFromData(new Uint8Array(bytes))
  if (!stated) return `${name} is not a ${KINDS} picture.`
  const count = stated.width * stated.height
  if (count > pixels) {
    return `${name} has ${millions(count)} megapixels, and the limit is ${millions(pixels)}.`
  }
  const steps = (stated.type === 'webp' && TO_UPRIGHT[takeOrientation(bytes) - 1]) || []
  const bitmap = await createImageBitmap(new Blob([bytes])).catch(() => null)
  if (bitmap) return steps.reduce((picture, step) => step(picture), shrunk(bitmap))
  return stated.type === 'heic'
    ? `${name} is a HEIC picture, which cannot be read here. Save it as a JPEG first.`
    : `${name} is damaged, or was only partly copied.`
}
