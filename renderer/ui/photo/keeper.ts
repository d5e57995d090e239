import type { InjectionKey } from 'vue'
import type { PhotoReply } from '@shared/core/photo'

/** Each page's own way to put a photo in the file. */
export interface PhotoKeeper {
  keep(jpeg: Blob): Promise<PhotoReply>
  hasCamera?: boolean
}

export const KEEP_PHOTO: InjectionKey<PhotoKeeper> = Symbol('keep photo')
