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
 * The centre of the crop, in the picture's pixels. A zoom of 1 keeps as much as the shape allows.
 */
export interface Crop {
  x: number
  y: number
  zoom: number
}

const within = (value: number, least: number, most: number) =>
  Math.min(most, Math.max(least, value))

export const wholeOf = ({ width, height }: Size): Crop => ({ x: width / 2, y: height / 2, zoom: 1 })

/** The nearest crop that lies inside the picture, with the size of what it keeps. */
export function fitted(crop: Crop, picture: Size, shape: Size): Crop & Size {
  const zoom = within(crop.zoom, 1, MAX_ZOOM)
  const scale = Math.min(picture.width / shape.width, picture.height / shape.height) / zoom
  const width = shape.width * scale
  const height = shape.height * scale
  const x = within(crop.x, width / 2, picture.width - width / 2)
  const y = within(crop.y, height / 2, picture.height - height / 2)
  return { x, y, zoom, width, height }
}
