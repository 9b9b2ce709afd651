// The page: a host for the module, which is the whole game. It carries pixels, input, bytes, sound
// and storage, and decides nothing.
import {hideNotice, setSupported, showNotice, stage} from "./elements.js";
import {startField} from "./field.js";
import {resumeFrames, startFrames, stopFrames} from "./frames.js";
import * as host from "./host.js";
import {startKeyboard} from "./keyboard.js";
import {getCrashNotice, languagesFetched} from "./languages.js";
import {forgetFormerLocks} from "./locks.js";
import {startMirror} from "./mirror.js";
import {call, embeddedModule, fetchModule, hasServer, isRunning, loadModule} from "./module.js";
import {startPersistence} from "./persistence.js";
import {measureCanvas, startPicture} from "./picture.js";
import {pageAddress, startPlace, writePlace} from "./place.js";
import {startPointer} from "./pointer.js";
import {startSound} from "./sound.js";
import {startTransfers} from "./transfers.js";
import {startUpdates, watchReleases} from "./updates.js";
import * as wasi from "./wasi_snapshot_preview1.js";

/** @param {unknown} error */
function showCrash(error) {
    console.error(error);
    stopFrames();
    showNotice(getCrashNotice(), true);
}

/** A phone may close a hidden page without another word. */
function watchLeaving() {
    document.addEventListener("visibilitychange", () => document.hidden && call("suspend"));
    addEventListener("pagehide", () => {
        call("suspend");
        stopFrames();
    });
    addEventListener("pageshow", resumeFrames);
    addEventListener("beforeunload", (event) => {
        writePlace();
        if (call("has_unsaved_work")) {
            event.preventDefault();
        }
    });
}

function watchMotionWish() {
    const wish = matchMedia("(prefers-reduced-motion: reduce)");
    call("set_reduced_motion", wish.matches);
    wish.addEventListener("change", () => call("set_reduced_motion", wish.matches));
}

async function startGame() {
    // A server has no use for a query, which a chat program may have added to follow the reader.
    const address = embeddedModule ? pageAddress() : location.origin + location.pathname;
    const hasTouchScreen = matchMedia("(pointer: coarse)").matches;
    const queriedLanguage = /[?&](lang=[\w-]+)/.exec(location.search)?.[1];
    const link = queriedLanguage ? `#${queriedLanguage}` : location.hash;
    call("start", address, link, navigator.languages.join(), hasServer, hasTouchScreen);
    await languagesFetched();
    if (!isRunning()) {
        return;
    }
    hideNotice();
    measureCanvas(); // a link may create a table, whose size depends on the screen's
    startPlace();
    forgetFormerLocks();
    startPicture();
    startField();
    startMirror();
    startKeyboard();
    startPointer();
    startTransfers();
    call("step"); // the first is slow, so it is part of loading and not of a frame
    startFrames();
    watchLeaving();
    watchMotionWish();
    startUpdates();
    startPersistence();
}

/** @param {unknown} error */
function showDownloadFailure(error) {
    console.error(error);
    showNotice("The game could not be loaded. Check the network, and try again.", true);
}

/**
 * An old browser fails in many ways: it rejects the module, or the policy's 'wasm-unsafe-eval', or
 * it lacks a function. Only a bad import, a trap or a lack of memory is something else.
 * @param {unknown} error
 */
function showStartFailure(error) {
    if (error instanceof Error && ["LinkError", "RuntimeError", "RangeError"].includes(error.name)) {
        showCrash(error);
    } else {
        console.error(error);
        stopFrames();
        hideNotice();
        stage.hidden = true;
        setSupported(false);
    }
}

/** @param {BufferSource} bytes */
function runModule(bytes) {
    loadModule(bytes, {host, wasi_snapshot_preview1: wasi}, showCrash).then(startGame).catch(showStartFailure);
}

watchReleases();
fetchModule().then(runModule, showDownloadFailure);
setSupported(true);
startSound();
