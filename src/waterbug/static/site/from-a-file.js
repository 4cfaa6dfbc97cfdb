/** A browser runs no module from a file on the disk, so this classic script says what to do. */

document.documentElement.classList.toggle("from-a-file", location.protocol === "file:");
