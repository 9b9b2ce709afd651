// node tests/web/benchmark.js build/chalkline
// Prints the figures in docs/browser.md. A frame is the whole of the page's work for it: the step,
// the painting, and the copy to the canvas.
import {browser, DESKTOP, openProfile, PHONE} from "./support/browser.js";
import {startServer, until} from "./support/programs.js";
import {playComputer} from "./support/screens.js";

const RUNS = 3;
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
}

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
    const longestTimes = [];
    for (let run = 0; run < RUNS; run++) {
        const profile = await openProfile(screen);
        const tab = await profile.open(server.url, timeFrames);
        await playComputer(tab);
        await tab.press("Enter");
        await tab.page.waitForTimeout(2500);
        const frames = await framesOf(tab, /balls moving/);
        longestTimes.push(Math.max(...(await framesOf(tab, /./)).map(({ms}) => ms)));
        times.push(...frames.filter(({end}) => end < frames[0].end + 2000).map(({ms}) => ms));
        await profile.context.close();
    }
    console.log(`the longest frame from loading on, which paints a table, at ${name}: ${summarise(longestTimes)}`);
    console.log(`a break's frame at ${name}: ${summarise(times)}`);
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

await measureLoading();
await measureBreak("1280×720", DESKTOP);
await measureBreak("390×750 ×3", PHONE);
await measureThinking();
await browser.close();
