import { original, type Draft } from 'immer'

/**
 * The state under an immer draft. Queries read this, because reading a draft makes slow proxies.
 */
export const beforeChange = <T>(draft: T): T => original(draft as Draft<T>) as T
