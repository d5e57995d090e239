import path from 'node:path'
import { clipboard, dialog } from 'electron'
import { matchOf } from '@shared/campaign/campaign'
import { matchReport, reportMarkdown } from '@shared/campaign/reports/match-report'
import type { PrintRequest } from '@shared/campaign/reports/print-job'
import { eventsOf, recall } from '@shared/campaign/reports/replay'
import type { Written } from '@shared/protocol/ipc'
import { replaceFile } from '../files/disk'
import { isSave } from '../files/file-ends'
import { safeStem } from '../files/names'
import { failed } from '../host/housekeeping'
import { printJob } from '../print/print-job'
import { printOnPaper, renderPdf } from '../print/printer'
import { required, type Handlers, type Services } from './handlers'

/** What leaves the app: the clipboard, exported files, PDFs and paper. */
export function outputHandlers({ host, window }: Services) {
  const { library } = host
  const journal = () => required(library.campaign.file).journal
  // It waits for what was typed just before, but a long job does not hold up what comes after.
  const job = async (request: PrintRequest) => printJob(await host.inTurn(journal), request)

  async function save(name: string, extension: string, make: () => Promise<Uint8Array>) {
    const { filePath } = await dialog.showSaveDialog(window, {
      defaultPath: path.join(library.folder.path, `${safeStem(name)}.${extension}`),
      filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
      properties: ['showOverwriteConfirmation'],
    })
    if (!filePath) return null
    if (isSave(filePath)) {
      throw new Error(
        'That is a save, or the name of one, so it was left alone. Choose another name.',
      )
    }
    replaceFile(filePath, await make())
    return { ok: true, fileName: path.basename(filePath) } satisfies Written
  }

  function copyReport(matchId: string): void {
    const { state } = journal()
    const report = matchReport(
      state,
      required(matchOf(state, matchId)),
      eventsOf(journal(), matchId),
    )
    clipboard.writeText(reportMarkdown(report))
  }

  return {
    copyReport: ({ matchId }) => host.inTurn(() => recall(() => copyReport(matchId))),
    copyText: ({ text }) => clipboard.writeText(text),
    saveText: ({ name, extension, text }) =>
      save(name, extension, async () => Buffer.from(text)).catch(failed),
    previewPdf: (request) =>
      job(request)
        .then(renderPdf)
        .then((pdf) => ({ ok: true as const, pdf }), failed),
    savePdf: (request) =>
      save(journal().state.title, 'pdf', () => job(request).then(renderPdf)).catch(failed),
    print: (request) =>
      job(request)
        .then((ready) => printOnPaper(ready, window))
        .then((isPrinted) => (isPrinted ? { ok: true as const } : null), failed),
  } satisfies Partial<Handlers>
}
