/** Files that take a while to make. */

import { errorMessage, requestFile } from "./api.js";

/** @type {(content: Blob, name: string) => string} Returns the name that it was given. */
export function saveFile(content, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name.replace(/[\\/:*?"<>|]/g, "_");
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return link.download;
}

/**
 * Download what a button or link stands for, once however often it is pressed.
 * @param {Element} control
 * @param {string} path
 * @param {Element} problem Where to show a refusal.
 * @param {(file: File) => Promise<Blob>} changed What is saved in its place.
 */
export async function download(control, path, problem, changed = async (file) => file) {
  if (control.hasAttribute("aria-busy")) return;
  control.setAttribute("aria-busy", "true");
  problem.textContent = "";
  try {
    const file = await requestFile("GET", path);
    saveFile(await changed(file), file.name);
  } catch (error) {
    problem.textContent = errorMessage(error);
  } finally {
    control.removeAttribute("aria-busy");
  }
}
