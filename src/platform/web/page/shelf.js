// The browser's two stores of text, which it may refuse or let fill up, behind calls that never throw.

// The number is the layout's version. docs/browser.md describes it.
const KEY_PREFIX = "chalkline/1/";

/** @typedef {"kept" | "full" | "refused"} WriteOutcome */

class Shelf {
    /** @param {"localStorage" | "sessionStorage"} name */
    constructor(name) {
        /** @type {Storage | null} */
        this.store = null;
        try {
            this.store = window[name];
        } catch (refusal) {
            console.info(refusal);
        }
    }

    /** @param {string} key */
    get(key) {
        return this.store?.getItem(KEY_PREFIX + key) ?? null;
    }

    /**
     * A failure leaves the old value.
     * @param {string} key
     * @param {string} value
     * @returns {WriteOutcome}
     */
    set(key, value) {
        try {
            this.store?.setItem(KEY_PREFIX + key, value);
            return this.store ? "kept" : "refused";
        } catch (error) {
            return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
        }
    }

    /** @param {string} key */
    delete(key) {
        this.store?.removeItem(KEY_PREFIX + key);
    }

    keys() {
        return Object.keys(this.store ?? {})
            .filter((key) => key.startsWith(KEY_PREFIX))
            .map((key) => key.slice(KEY_PREFIX.length));
    }
}

/** It lasts, and all the tabs share it. */
export const browserShelf = new Shelf("localStorage");

/** It is this tab's own, and outlasts only a reload. */
export const tabShelf = new Shelf("sessionStorage");
