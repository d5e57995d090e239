import { computed, ref, shallowRef, watch } from 'vue'
import { z } from 'zod'
import type { Refused } from '@shared/core/outcome'
import {
  isWorkbook,
  openSheetFile,
  openSheetText,
  SHEET_BYTES,
  type SheetSource,
} from '@shared/sheets/sheet-source'
import { useDraft } from '../use-draft'
import { readPicked } from './picked-file'

/** The sheet being imported: a file or a paste, with the user's choice of encoding and columns. */
export function useSheet<Role extends string>(draftName: string) {
  const { value: pasted, discard } = useDraft(draftName, '', z.string())
  const fileName = ref('')
  /** A text file's bytes are kept, so that it can be read again in another encoding. */
  const textFile = shallowRef<Uint8Array | null>(null)
  const encoding = ref<string>()
  const source = shallowRef<SheetSource | Refused | null>(null)
  const choices = shallowRef<ReadonlyMap<string, Role>>(new Map())
  let latest = 0

  /** A slow file must not replace whatever was chosen after it. */
  async function open(bytes: Uint8Array, chosen?: string) {
    const turn = ++latest
    const opened = await openSheetFile(bytes, chosen)
    if (turn !== latest) return
    source.value = opened
    encoding.value = (opened.ok ? opened.encoding : undefined) ?? chosen
  }

  function startAfresh(name: string, text: string) {
    fileName.value = name
    pasted.value = text
    textFile.value = null
    encoding.value = undefined
    source.value = text.trim() ? openSheetText(text) : null
    return ++latest
  }

  function readPasted(text: string) {
    if (fileName.value || !text) choices.value = new Map()
    startAfresh('', text)
  }

  // The pasted text also changes when its draft is restored or discarded. Picking a file empties
  // it too, and that must not clear the file.
  watch(pasted, (text) => (text || !fileName.value) && readPasted(text), { immediate: true })

  async function pick(file: File) {
    const turn = startAfresh(file.name, '')
    choices.value = new Map()
    const read = await readPicked(file, SHEET_BYTES, (bytes) => ({ ok: true as const, bytes }))
    if (turn !== latest) return
    if (!read.ok) return void (source.value = read)
    if (!isWorkbook(read.bytes)) textFile.value = read.bytes
    await open(read.bytes)
  }

  return {
    pasted,
    fileName,
    encoding,
    source,
    choices,
    hasEncoding: computed(() => !!textFile.value && !!source.value),
    paste: (text: string) => (pasted.value = text),
    discard,
    pick,
    chooseEncoding: (chosen?: string) => textFile.value && open(textFile.value, chosen),
    chooseRole(label: string, role: Role) {
      choices.value = new Map(choices.value).set(label, role)
    },
  }
}

export type Sheet<Role extends string> = ReturnType<typeof useSheet<Role>>
