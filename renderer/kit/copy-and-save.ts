import type { Request, Written } from '@shared/protocol/ipc'
import { request } from '../client/bridge'
import { showToast } from '../ui/toast'

export const sayCopied = (): void =>
  showToast({ tone: 'good', text: 'Copied. Paste it wherever you like.' })

export async function copyText(text: string): Promise<void> {
  await request('copyText', { text })
  sayCopied()
}

export function tellWritten(written: Written): void {
  if (written?.ok) showToast({ tone: 'good', text: `Saved ${written.fileName}` })
  else if (written) showToast({ tone: 'bad', title: 'Not saved', text: written.message })
}

/** Asks where to save a text file, and says how that went. */
export const saveText = (file: Request<'saveText'>): Promise<void> =>
  request('saveText', file).then(tellWritten)
