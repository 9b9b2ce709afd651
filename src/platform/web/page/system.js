// The clock, chance and the console, for the module and for its C library.
import {bytesAt, getMemory, textAt} from "./module.js";

const WASI_SUCCESS = 0;
const WASI_BAD_FILE = 8;

export const systemImports = {
    now: () => performance.now() / 1000,

    /** @param {number} seconds since 1970 */
    zone_offset_s: (seconds) => -60 * new Date(1000 * seconds).getTimezoneOffset(),

    /** @param {number} line */
    log: (line) => console.info(textAt(line)),
};

// The C library is linked with its files, but none is ever open.
export const wasiImports = {
    /**
     * Only the time of day is asked for.
     * @param {number} _clock
     * @param {bigint} _precision
     * @param {number} nanoseconds where to put it
     */
    clock_time_get(_clock, _precision, nanoseconds) {
        new DataView(getMemory().buffer).setBigUint64(nanoseconds, BigInt(Date.now()) * 1_000_000n, true);
        return WASI_SUCCESS;
    },

    /**
     * @param {number} address
     * @param {number} size
     */
    random_get(address, size) {
        crypto.getRandomValues(bytesAt(address, size));
        return WASI_SUCCESS;
    },

    /**
     * The environment is empty.
     * @param {number} count
     * @param {number} size
     */
    environ_sizes_get(count, size) {
        bytesAt(count, Uint32Array.BYTES_PER_ELEMENT).fill(0);
        bytesAt(size, Uint32Array.BYTES_PER_ELEMENT).fill(0);
        return WASI_SUCCESS;
    },
    environ_get: () => WASI_SUCCESS,

    /** @param {number} status */
    proc_exit(status) {
        throw new Error(`exit with status ${status}`);
    },

    fd_close: () => WASI_BAD_FILE,
    fd_seek: () => WASI_BAD_FILE,
    fd_write: () => WASI_BAD_FILE,
};
