export interface Unreadable {
  status: 'unreadable'
  cause: string
  /** With damage part-way, the lines before it: a whole journal in themselves. */
  intact: string[] | null
  /** The file is of an unreleased draft of its format, which only that draft can read. */
  isOtherDraft?: boolean
  /** The system would not hand the file over, so it may open later without having changed. */
  isOutOfReach?: boolean
}

export const unreadable = (cause: string, intact: string[] | null = null): Unreadable => ({
  status: 'unreadable',
  cause,
  intact,
})
