import { execFileSync } from 'node:child_process'
import { expect } from '@playwright/test'

export const poppler = (tool: string, ...args: string[]) =>
  execFileSync(tool, args, { maxBuffer: 2 ** 29 })

/** The text in the order that it was drawn, with runs of white space made single spaces. */
export const pdfText = (file: string) => pdfPages(file).join(' ')

export const pdfPages = (file: string) =>
  poppler('pdftotext', '-raw', file, '-')
    .toString()
    .split('\f')
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, ' ').trim())

/** Each page as rows of grey dots. */
export function greyPages(file: string, dotsPerMm: number, ...options: string[]) {
  const images = poppler('pdftoppm', '-gray', ...options, '-r', String(dotsPerMm * 25.4), file)
  const pages = []
  for (let at = 0; at < images.length;) {
    const [header, across, down] = /^P5\s(\d+) (\d+)\s255\s/.exec(
      images.toString('latin1', at, at + 30),
    )!
    const size = { across: Number(across), down: Number(down) }
    const start = at + header.length
    at = start + size.across * size.down
    pages.push({ ...size, dots: images.subarray(start, at) })
  }
  return pages
}

const DOTS_PER_MM = 4
const FOOTER_MM = 19

/** In millimetres: each page's size, how near its ink comes to an edge, and its bare foot. */
export const pdfInk = (file: string) =>
  greyPages(file, DOTS_PER_MM).map(({ across, down, dots }) => {
    let margin = Infinity
    for (let dot = 0; dot < dots.length; dot++) {
      if (dots[dot] > 200) continue
      const x = dot % across
      const y = Math.floor(dot / across)
      margin = Math.min(margin, x, y, across - 1 - x, down - 1 - y)
    }
    const body = dots.subarray(0, across * (down - FOOTER_MM * DOTS_PER_MM))
    const bare = (body.length - body.findLastIndex((grey) => grey < 240)) / across
    return {
      width: across / DOTS_PER_MM,
      height: down / DOTS_PER_MM,
      margin: margin / DOTS_PER_MM,
      bare: bare / DOTS_PER_MM,
    }
  })

/** Each page keeps its margins, and has ink near its foot. */
export function expectFullPages(file: string) {
  for (const [index, { margin, bare }] of pdfInk(file).entries()) {
    expect(margin, `the margin of page ${index + 1}`).toBeGreaterThanOrEqual(10)
    expect(bare, `the foot of page ${index + 1}`).toBeLessThan(20)
  }
}

/** How many photos are drawn, on all the pages together. */
export const pdfPhotos = (file: string) =>
  poppler('pdfimages', '-list', file)
    .toString()
    .split('\n')
    .filter((line) => / jpeg /.test(line)).length
