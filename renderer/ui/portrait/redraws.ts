import type { InjectionKey } from 'vue'
import type { Redraws } from '@shared/core/portrait'

/** Each page's own way to know which portraits were swapped and, where it may, to swap one. */
export interface Portraits {
  redraws(): Redraws | undefined
  drawAnother?(id: string, count: number): unknown
}

export const PORTRAITS: InjectionKey<Portraits> = Symbol('portraits')
