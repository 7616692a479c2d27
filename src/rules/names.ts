/** Normalizes typed text, and decides when two names are the same. */

/** Most text matches this and skips Unicode normalization, which is slow. */
const TIDY_ASCII = /^(?:[!-~]+(?: [!-~]+)*)?$/;

/** Normalizes text for storage: one line, without invisible characters that could hide or reorder it. */
export const tidy = (typed: string): string =>
  TIDY_ASCII.test(typed)
    ? typed
    : typed
        .toWellFormed()
        .normalize("NFC")
        .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, "")
        .replace(/[\s\p{Cc}]+/gu, " ")
        .trim();

/** Replaces the dashes, quotes, times signs and wide forms of phones and PDFs with their ASCII forms. */
export const plainSymbols = (typed: string): string =>
  tidy(typed)
    .replace(/[‘’‚‛′ʼ´`]/g, "'")
    .replace(/[“”„‟″«»]/g, '"')
    .normalize("NFKC")
    .replace(/[\p{Pd}−➖]/gu, "-")
    .replace(/[×✕✖⨯∗⋅]/g, "*");

/** Returns a key that is equal for two spellings of one name: D’Arcy and d'arcy, Zoë and zoe. */
export const nameKey = (typed: string): string =>
  TIDY_ASCII.test(typed) && !typed.includes("`")
    ? typed.toLowerCase()
    : plainSymbols(typed)
        .toLowerCase()
        .normalize("NFD")
        .replace(/[\u0300-\u036f]/g, "");
