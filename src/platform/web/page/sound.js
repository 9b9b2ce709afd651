// Plays the module's clips. A browser allows that only after the user's first gesture.
import {getMemory} from "./module.js";

// A break is rounded off by tanh, where clipping would crackle. The curve covers this many times
// full volume.
const HEADROOM = 4;
const CURVE_POINTS = 1025;

/** @type {{context: AudioContext, mix: AudioNode} | undefined} */
let speaker;

function openSpeaker() {
    const context = new AudioContext();
    const curve = new Float32Array(CURVE_POINTS).map((_, at) =>
        Math.tanh(HEADROOM * ((2 * at) / (CURVE_POINTS - 1) - 1)),
    );
    const mix = new WaveShaperNode(context, {curve});
    mix.connect(context.destination);
    return {context, mix};
}

/** A call or a locked screen suspends it again. */
function wakeSpeaker() {
    speaker ??= openSpeaker();
    if (speaker.context.state !== "running") {
        speaker.context.resume().catch(console.info);
    }
}

export function startSound() {
    if ("AudioContext" in window) {
        // Opening takes tens of milliseconds, which the download hides. WebKit waits for a gesture.
        window.requestIdleCallback?.(() => (speaker ??= openSpeaker()));
        for (const type of ["keydown", "mouseup", "touchend"]) {
            addEventListener(type, wakeSpeaker);
        }
    }
}

/**
 * @param {number} samples
 * @param {number} length
 * @param {number} sampleRate
 * @param {number} delayS
 * @param {number} loudness
 * @param {number} pan
 */
export function play_clip(samples, length, sampleRate, delayS, loudness, pan) {
    if (speaker?.context.state !== "running") {
        return;
    }
    const {context, mix} = speaker;
    const buffer = new AudioBuffer({length, sampleRate});
    buffer.getChannelData(0).set(new Float32Array(getMemory().buffer, samples, length));
    const source = new AudioBufferSourceNode(context, {buffer});
    source
        .connect(new GainNode(context, {gain: loudness / HEADROOM}))
        .connect(new StereoPannerNode(context, {pan: Math.max(-1, Math.min(pan, 1))}))
        .connect(mix);
    source.start(context.currentTime + Math.max(delayS, 0));
}
