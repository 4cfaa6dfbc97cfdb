/** The paper to offer first. */

// 419 is Latin America as a whole.
const LETTER_COUNTRIES = "US CA MX BZ CL CO CR DO GT NI PA PH PR SV VE 419".split(" ");

/** What is usual in the country that the browser's languages name first. */
export function usualPaper() {
  const country = navigator.languages.find((tag) => tag.includes("-"))?.replace(/.*-/, "");
  return LETTER_COUNTRIES.includes(country?.toUpperCase() ?? "US") ? "letter" : "a4";
}
