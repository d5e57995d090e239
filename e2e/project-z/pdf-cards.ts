import { greyPages, poppler } from '../support/pdf'

const DOTS_PER_MM = 10
const MM_PER_POINT = 25.4 / 72

/** The cut marks' places on the first page, in millimetres. They are its outermost ink. */
function cutMarks(file: string) {
  const [{ across, down, dots }] = greyPages(file, DOTS_PER_MM, '-l', '1')
  const isInk = (x, y) => dots[y * across + x] < 160
  const xs = [...Array(across).keys()]
  // The footer is left out.
  const ys = [...Array(down - 16 * DOTS_PER_MM).keys()]
  const top = ys.find((y) => xs.some((x) => isInk(x, y))) + 5
  const left = xs.find((x) => ys.some((y) => isInk(x, y))) + 5
  const starts = (places, at) =>
    places.filter((n) => at(n) && !at(n - 1)).map((n) => n / DOTS_PER_MM)
  return { xs: starts(xs, (x) => isInk(x, top)), ys: starts(ys, (y) => isInk(left, y)) }
}

/** The cards' sizes between cut marks, and any word that a cut would come within 1 mm of. */
export function pdfCards(file: string) {
  const { xs, ys } = cutMarks(file)
  const gaps = (cuts) => cuts.slice(1).map((cut, at) => Math.round((cut - cuts[at]) * 2) / 2)
  const boxes = poppler('pdftotext', '-bbox', file, '-').toString()
  const words = [...boxes.matchAll(/xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)</g)]
  const strays = words.filter((word) => {
    const [x0, y0, x1, y1] = word.slice(1, 5).map((points) => Number(points) * MM_PER_POINT)
    const crosses = (cuts, from, to) => cuts.some((cut) => cut > from - 1 && cut < to + 1)
    return y0 < ys.at(-1) + 3 && (crosses(xs, x0, x1) || crosses(ys, y0, y1))
  })
  return { columns: gaps(xs), rows: gaps(ys), strays: strays.map((word) => word[5]) }
}
