/** Letters and marks that Unicode does not take apart, as people type them. */
const PLAIN: Record<string, string> = {
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ς: "σ",
  "’": "'",
  "‘": "'",
  "“": '"',
  "”": '"',
};

/** Drops case, width, accents, and the vowel points of Hebrew and Arabic. Upper case first turns ß to ss and ı to i. */
export const fold = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]/g, "")
    .replace(/[æœøłđς’‘“”]/g, (letter) => PLAIN[letter] ?? letter);
