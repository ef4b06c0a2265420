// All that the code which reads a spreadsheet may know of older layouts. Each function gives data in today's shape.
export { convertJournalState } from "./journal";
export { OLDEST_PLAYABLE_LAYOUT, oldLayout } from "./old-layouts";
export { convertEntry, oldStatusInputs } from "./own-figures";
