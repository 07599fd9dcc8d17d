// @ts-check

/** Our frame on the page that packs are dropped on. It has no address, so its dataset keeps the reader's place. */
const host = location.href === "about:srcdoc" ? /** @type {HTMLElement} */ (frameElement) : null;

/**
 * What the page was given to show.
 * @returns {any}
 */
function pageData() {
  return JSON.parse(byId("page-data").textContent ?? "null");
}

/**
 * An element that the template is known to hold.
 * @param {string} id
 * @returns {HTMLElement}
 */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * A new element. Strings among the children become text, never markup.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 * @returns {HTMLElement}
 */
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @param {number} count */
function number(count) {
  return count.toLocaleString("en");
}

/** Puts a Copy button after each `.copyable` element. Where the browser forbids copying, it selects the text. */
function addCopyButtons() {
  for (const text of document.querySelectorAll(".copyable")) {
    const button = element("button", { type: "button", class: "copy", "aria-live": "polite" }, "Copy");
    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(text.textContent ?? "");
        button.textContent = "Copied";
      } catch {
        getSelection()?.selectAllChildren(text);
        button.textContent = "Press Ctrl+C";
      }
    });
    button.addEventListener("blur", () => button.replaceChildren("Copy"));
    text.after(" ", button);
  }
}

