// node tests/web/benchmark.js build/chalkline [frames|waits]
// Prints the figures in docs/performance.md. A frame is the whole of the page's work for it: the
// step, the painting, and the copy to the canvas.
import {readFileSync} from "node:fs";
import process from "node:process";
import {browser, DESKTOP, openProfile, PHONE} from "./support/browser.js";
import {startServer, until} from "./support/programs.js";
import {openRecentMatches, playComputer} from "./support/screens.js";

const RUNS = 3;
const STILL_FRAMES = 45;
const FULL_HD = {viewport: {width: 1920, height: 1080}};
const ULTRA_HD = {...FULL_HD, deviceScaleFactor: 2};
const NETWORK = {offline: false, latency: 20, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8};

const server = await startServer();

/** Runs in the page. */
function timeFrames() {
    const request = requestAnimationFrame;
    window.timedFrames = [];
    window.requestAnimationFrame = (callback) =>
        request((time) => {
            const start = performance.now();
            callback(time);
            const end = performance.now();
            window.timedFrames.push({end, ms: end - start, title: document.title});
        });
    const put = CanvasRenderingContext2D.prototype.putImageData;
    window.paintedFrames = new Set();
    CanvasRenderingContext2D.prototype.putImageData = function (...values) {
        put.apply(this, values);
        window.paintedFrames.add(window.timedFrames.length);
    };

    // Keys, resizes and files call the module too. A script's calls are added up until it ends.
    window.longest = {script: 0, task: 0};
    let scriptMs = 0;
    const timed = (call) => (...values) => {
        const start = performance.now();
        const result = call(...values);
        scriptMs += performance.now() - start;
        window.longest.script = Math.max(window.longest.script, scriptMs);
        queueMicrotask(() => (scriptMs = 0));
        return result;
    };
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...values) => {
        const entries = Object.entries((await instantiate(...values)).instance.exports);
        const wrapped = entries.map(([name, value]) => [name, value instanceof Function ? timed(value) : value]);
        return {instance: {exports: Object.fromEntries(wrapped)}};
    };

    // A task includes the browser's own work. Only those of 50 ms or more are reported.
    new PerformanceObserver((tasks) => {
        window.longest.task = Math.max(window.longest.task, ...tasks.getEntries().map(({duration}) => duration));
    }).observe({type: "longtask"});
}

/** Runs in the page. Waits for a still picture, and gives the frames from its first change to its last. */
async function countChangingFrames(stillFrames) {
    const start = window.timedFrames.length;
    while (window.timedFrames.length < Math.max(start, ...window.paintedFrames) + stillFrames) {
        await new Promise((resolve) => setTimeout(resolve, 50));
    }
    const painted = [...window.paintedFrames];
    window.paintedFrames.clear();
    return painted.at(-1) - painted[0] + 1;
}

const settle = ({page}) => page.evaluate(countChangingFrames, STILL_FRAMES);

const framesOf = async (tab, pattern) =>
    (await tab.page.evaluate(() => window.timedFrames)).filter(({title}) => pattern.test(title));

function summarise(values) {
    const sorted = values.toSorted((a, b) => a - b);
    const at = (share) => sorted[Math.round(share * (sorted.length - 1))].toFixed(1);
    return `median ${at(0.5)} ms, 95% ${at(0.95)} ms, longest ${at(1)} ms, of ${values.length}`;
}

/** From a link to the first picture of the table, with nothing in the cache. */
async function measureLoading() {
    const times = [];
    let bytes = 0;
    for (let run = 0; run < RUNS; run++) {
        const profile = await openProfile();
        const tab = await profile.open(`${server.url}#table=load-${run}`, timeFrames, async (page) => {
            const debug = await profile.context.newCDPSession(page);
            bytes = 0;
            debug.on("Network.loadingFinished", ({encodedDataLength}) => (bytes += encodedDataLength));
            await debug.send("Network.enable");
            await debug.send("Network.emulateNetworkConditions", NETWORK);
        });
        times.push((await until(async () => (await framesOf(tab, /waiting for an opponent/))[0])).end);
        await profile.context.close();
    }
    console.log(`transferred: ${Math.round(bytes / 1000)} KB`);
    console.log(`playable at 10 Mbit/s: ${summarise(times)}`);
}

/** The first 2 s of each, in which every ball is moving. */
async function measureBreak(name, screen) {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
        const profile = await openProfile(screen);
        const tab = await profile.open(server.url, timeFrames);
        await playComputer(tab);
        await settle(tab);
        await tab.press("Enter");
        await tab.page.waitForTimeout(2500);
        const frames = await framesOf(tab, /balls moving/);
        times.push(...frames.filter(({end}) => end < frames[0].end + 2000).map(({ms}) => ms));
        await profile.context.close();
    }
    console.log(`a break's frame, with sound, at ${name}: ${summarise(times)}`);
}

async function measureThinking() {
    const profile = await openProfile();
    await profile.context.addInitScript(() =>
        localStorage.setItem("chalkline/1/files/data/settings.json", '0\n{"level": 5}'),
    );
    const tab = await profile.open(server.url, timeFrames);
    await playComputer(tab);
    for (let turns = 0; turns < RUNS; ) {
        const [stage] = await tab.shows(/(your|their) (shot|choice)|you won|you lost/);
        if (stage.startsWith("their")) {
            turns++;
        } else {
            await tab.press({"your shot": "Enter", "your choice": "1"}[stage] ?? "r");
        }
        await tab.page.waitForFunction((was) => !document.title.includes(was), stage, {polling: 200});
    }
    const frames = await framesOf(tab, /their (shot|choice)/);
    console.log(`a frame in the turn of the computer, at level 5: ${summarise(frames.map(({ms}) => ms))}`);
}

const waits = new Map();

async function measureWait(name, profile, action) {
    await profile.context.pages()[0]?.evaluate(() => (window.longest = {script: 0, task: 0}));
    await action();
    const [page] = profile.context.pages();
    const frames = await settle({page});
    waits.set(name, [...(waits.get(name) ?? []), {...(await page.evaluate(() => window.longest)), frames}]);
}

async function measureWindow(name, screen) {
    const {width, height} = screen.viewport;
    const profile = await openProfile(screen);
    await measureWait(`${name}: start-up to the menu`, profile, () => profile.open(server.url, timeFrames));
    const [page] = profile.context.pages();
    const resize = (size) => () => page.setViewportSize(size);
    await measureWait(`${name}: the first table`, profile, () => page.goto(`${server.url}#practice`));
    await measureWait(`${name}: resizing`, profile, resize({width: width - 16, height: height - 16}));
    await measureWait(`${name}: rotating`, profile, resize({width: height, height: width}));
    await profile.context.close();
}

/** Each in a new page, where the code that it needs has never run. */
async function measureLessons(name, screen) {
    for (const lesson of ["momentum", "jump", "tautochrone", "box", "box&predict"]) {
        const profile = await openProfile(screen);
        const tab = await profile.open(server.url, timeFrames);
        await settle(tab);
        const open = () => tab.page.goto(`${server.url}#lesson=${lesson}`);
        await measureWait(`${name}: the lesson ${lesson}`, profile, open);
        await profile.context.close();
    }
}

async function measureHint() {
    const profile = await openProfile();
    const tab = await profile.open(`${server.url}#practice`, timeFrames);
    await settle(tab);
    await measureWait("a hint for a break", profile, async () => {
        await tab.press("n");
        await tab.shows(/Try this break/);
    });
    await profile.context.close();
}

/** The sample's moves, repeated up to about that size. */
function longRecord(bytes) {
    const sample = readFileSync(new URL("../samples/record-v1.jsonl", import.meta.url), "utf8");
    const moves = sample.slice(sample.indexOf("\n") + 1);
    return sample + moves.repeat(bytes / moves.length - 1);
}

/** A browser stores about 5 MB for a site, so a longer record can only be opened from the device. */
async function measureRecords() {
    const profile = await openProfile();
    const tab = await profile.open(server.url, timeFrames);
    await tab.page.evaluate((text) => {
        for (let i = 0; i < 30; i++) {
            localStorage.setItem(`chalkline/1/files/data/matches/${i}.jsonl`, `${Date.now()}\n${text}`);
        }
    }, longRecord(80e3));
    await tab.page.reload();
    await tab.page.waitForFunction(() => window.paintedFrames.size > 0);
    await settle(tab);
    await measureWait("Matches, 30 records of 80 KB", profile, () => openRecentMatches(tab));
    await tab.page.evaluate((text) => {
        window.dragged = new DataTransfer();
        window.dragged.items.add(new File([text], "long.jsonl"));
    }, longRecord(8e6));
    await measureWait("opening a replay of 8 MB", profile, async () => {
        await tab.page.evaluate(() => dispatchEvent(new DragEvent("drop", {dataTransfer: window.dragged})));
        await tab.shows(/chalkline - review/);
    });
    await profile.context.close();
}

async function measureWaits() {
    for (let run = 0; run < RUNS; run++) {
        await measureWindow("1280×720", DESKTOP);
        await measureWindow("1920×1080", FULL_HD);
        await measureWindow("1920×1080 ×2", ULTRA_HD);
        await measureWindow("390×750 ×3", PHONE);
        await measureLessons("1280×720", DESKTOP);
        await measureLessons("390×750 ×3", PHONE);
        await measureHint();
        await measureRecords();
    }
    for (const [name, runs] of waits) {
        const median = (key) => runs.map((run) => run[key]).sort((a, b) => a - b)[runs.length >> 1];
        const task = median("task") ? `, in a task of ${median("task")} ms` : "";
        console.log(`${name}: longest ${median("script").toFixed(0)} ms${task}, over ${median("frames")} frames`);
    }
}

const group = process.argv[3];
if (group !== "waits") {
    await measureLoading();
    await measureBreak("1280×720", DESKTOP);
    await measureBreak("390×750 ×3", PHONE);
    await measureThinking();
}
if (group !== "frames") {
    await measureWaits();
}
await browser.close();
