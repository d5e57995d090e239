/**
 * Format version 3 is not released yet. Raise this with each change to what it stores, so that a
 * file of an earlier draft is refused instead of misread.
 */
export const FORMAT_DRAFT = 3
