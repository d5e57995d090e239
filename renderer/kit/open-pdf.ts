import { getDocument, PDFWorker, type PDFDocumentProxy } from 'pdfjs-dist'
import workerUrl from 'pdfjs-dist/build/pdf.worker.min.mjs?url'

// One shared worker, because the one that PDF.js makes itself is torn down with each document.
const worker = PDFWorker.create({ port: new Worker(workerUrl, { type: 'module' }) })

/** Glyphs are drawn as paths, so that no font from a PDF enters the page. */
export const openPdf = (data: Uint8Array): Promise<PDFDocumentProxy> =>
  getDocument({ data, worker, disableFontFace: true, useWasm: false }).promise
