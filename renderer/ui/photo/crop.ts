export interface Size {
  width: number
  height: number
}

/** The size in which each shape of photo is stored. */
export const SHAPES = {
  portrait: { width: 512, height: 512 },
  table: { width: 1024, height: 640 },
} satisfies Record<string, Size>
export type Shape = keyof typeof SHAPES

export const MAX_ZOOM = 6

/**
 * The centre of the crop, in the picture's pixels. At a zoom of 1 the picture just fills the frame.
 */
export interface Crop {
  x: number
  y: number
  zoom: number
}

const within = (value: number, least: number, most: number) =>
  Math.min(most, Math.max(least, value))

export const wholeOf = ({ width, height }: Size): Crop => ({ x: width / 2, y: height / 2, zoom: 1 })

/** The zoom at which the whole picture fits, with a margin on two sides. */
export function leastZoom(picture: Size, shape: Size): number {
  const ratio = picture.width / picture.height / (shape.width / shape.height)
  return Math.min(ratio, 1 / ratio)
}

/** The frame stays inside the picture or, where it is the larger, is centred on it. */
const centreFor = (wanted: number, frame: number, whole: number) =>
  frame < whole ? within(wanted, frame / 2, whole - frame / 2) : whole / 2

/** The nearest crop that can be had, with the size of what it keeps. */
export function fitted(crop: Crop, picture: Size, shape: Size): Crop & Size {
  const zoom = within(crop.zoom, leastZoom(picture, shape), MAX_ZOOM)
  const scale = Math.min(picture.width / shape.width, picture.height / shape.height) / zoom
  const width = shape.width * scale
  const height = shape.height * scale
  const x = centreFor(crop.x, width, picture.width)
  const y = centreFor(crop.y, height, picture.height)
  return { x, y, zoom, width, height }
}
