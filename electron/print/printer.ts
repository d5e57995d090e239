import type { BrowserWindow } from 'electron'
import type { ShareJob } from '@shared/campaign/reports/digest'
import { PrintProgress, type PrintJob } from '@shared/campaign/reports/print-job'
import type { DrawnPage } from '@shared/protocol/ipc'
import { createWindow, isFromOurPage, urlOf } from '../windows/pages'
import { webPageOf } from './web-page'

const PAGE_SIZES = { a4: 'A4', letter: 'Letter' } as const

class NotPrinted extends Error {}

/** For a print that the user is waiting for, and may cancel. */
export interface Watch {
  signal?: AbortSignal
  onProgress?(progress: PrintProgress): void
}

/** Gives up on `work` at once if the print is cancelled. */
const unlessCancelled = <T>(work: Promise<T>, signal?: AbortSignal) =>
  new Promise<T>((resolve, reject) => {
    work.then(resolve, reject)
    signal?.throwIfAborted()
    signal?.addEventListener('abort', () => reject(signal.reason))
  })

/** Lays the job out in a hidden window, and hands that over once its page says it is ready. */
async function withPages<T>(
  job: PrintJob | ShareJob,
  use: (window: BrowserWindow, drawn?: DrawnPage) => Promise<T>,
  { signal, onProgress }: Watch,
  parent?: BrowserWindow,
) {
  signal?.throwIfAborted()
  const page = 'share' in job ? 'share' : 'print'
  const window = createWindow(page, {
    show: false,
    parent,
    webPreferences: { backgroundThrottling: false },
  })
  const { webContents } = window
  let output: Promise<T> | undefined
  try {
    const laidOut = new Promise<DrawnPage | undefined>((resolve, reject) => {
      webContents.ipc.handle('job', (event) =>
        isFromOurPage(event, window) ? JSON.stringify(job) : null,
      )
      webContents.ipc.on('progress', (_, told: unknown) => {
        const progress = PrintProgress.safeParse(told).data
        if (progress) onProgress?.(progress)
      })
      webContents.ipc.once('ready', (_, problem: unknown, parts?: DrawnPage) =>
        problem ? reject(new Error(String(problem))) : resolve(parts),
      )
      webContents.once('render-process-gone', () => reject(new Error('The print page stopped.')))
      window.loadURL(urlOf(page)).catch(reject)
    })
    output = use(window, await unlessCancelled(laidOut, signal))
    return await unlessCancelled(output, signal)
  } catch (error) {
    if (error instanceof NotPrinted || signal?.aborted) throw error
    // The cause is Chromium's own wording, which is no help to a player.
    console.error(error)
    throw new Error('The pages could not be laid out. Try again, with fewer parts.', {
      cause: error,
    })
  } finally {
    // Closing a window while its PDF is being drawn makes Electron fail every later PDF.
    void Promise.allSettled([output]).then(() => window.destroy())
  }
}

/** A PDF, or the web page's one file. CSS sets a PDF's size, so that cards come out true. */
export const render = (job: PrintJob | ShareJob, watch: Watch = {}): Promise<Buffer> =>
  withPages(
    job,
    async ({ webContents }, drawn) => {
      if (drawn && 'share' in job) return Buffer.from(webPageOf(drawn, job.digest.game))
      return webContents.printToPDF({ preferCSSPageSize: true, generateTaggedPDF: true })
    },
    watch,
  )

/** Through the system's dialog, which belongs to `parent`. False if the user cancels. */
export const printOnPaper = (
  job: PrintJob,
  parent: BrowserWindow,
  watch: Watch,
): Promise<boolean> =>
  withPages(
    job,
    ({ webContents }) =>
      new Promise((resolve, reject) =>
        webContents.print({ pageSize: PAGE_SIZES[job.paper] }, (isPrinted, reason) => {
          if (isPrinted || /cancel/i.test(reason)) resolve(isPrinted)
          else
            reject(
              new NotPrinted(
                'The system could not print. Check the printer, or save a PDF instead.',
              ),
            )
        }),
      ),
    watch,
    parent,
  )
