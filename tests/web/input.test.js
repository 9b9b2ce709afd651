// Keys, text fields, the mouse and fingers.
import assert from "node:assert/strict";
import {after, test} from "node:test";
import {browser, PHONE, profileFor} from "./support/browser.js";
import {startServer, until} from "./support/programs.js";
import {openSettings, playComputer} from "./support/screens.js";

const server = await startServer();
after(() => browser.close());

/** Returns whether the page kept the key from the browser. */
function takesKey(tab, key) {
    return tab.page.evaluate((init) => {
        const event = new KeyboardEvent("keydown", {...init, bubbles: true, cancelable: true});
        return !document.activeElement.dispatchEvent(event);
    }, key);
}

test("the browser keeps its shortcuts, and the game's keys work on any layout", async (t) => {
    const tab = await (await profileFor(t)).open(server.url);
    await playComputer(tab);
    const browserKeys = [
        ...["F5", "F11", "F12"].map((key) => ({key, code: key})),
        ...[..."rtwlfp+-0"].flatMap((key) => [{key, ctrlKey: true}, {key, metaKey: true}]),
        {key: "Tab", ctrlKey: true},
        {key: "ArrowLeft", altKey: true},
        {key: "ArrowLeft", metaKey: true},
    ];
    for (const key of browserKeys) {
        assert.equal(await takesKey(tab, key), false, JSON.stringify(key));
    }

    // H takes the cue ball: by its place in Russian, and by its letter in Dvorak.
    for (const key of [{key: "р", code: "KeyH"}, {key: "h", code: "KeyJ"}]) {
        assert.equal(await takesKey(tab, key), true);
        await tab.shows(/Put the cue ball/);
        await tab.press("Escape");
        await tab.shows(/Your break/);
    }
});

test("a field takes typing, an input method and the clipboard, within the app's limit", async (t) => {
    const profile = await profileFor(t);
    const tab = await profile.open(server.url);
    await openSettings(tab);
    assert.equal(await tab.field.getAttribute("aria-label"), "Your name");
    await tab.field.fill("x".repeat(300));
    assert.match(await tab.field.inputValue(), /^x{10,99}$/);

    await tab.press("Control+a", "A", "b", "Control+a", "Control+c", "End", "Control+v");
    const debug = await profile.context.newCDPSession(tab.page);
    await debug.send("Input.imeSetComposition", {text: "にほ", selectionStart: 2, selectionEnd: 2});
    assert.equal(await takesKey(tab, {key: "Enter", isComposing: true}), false);
    await debug.send("Input.insertText", {text: "日本"});
    await tab.press("Enter");
    await tab.field.waitFor({state: "hidden"});
    await playComputer(tab);
    await tab.shows(/chalkline - AbAb日本 - /);
});

test("a click selects what a field already holds, and a second one places the caret", async (t) => {
    const tab = await (await profileFor(t)).open(server.url);
    await openSettings(tab);
    const selected = () => tab.field.evaluate((field) => field.value.slice(field.selectionStart, field.selectionEnd));
    await tab.field.click();
    assert.equal(await selected(), "Guest");
    await tab.page.keyboard.type("Ann");
    await tab.field.click();
    assert.equal(await selected(), "");
    assert.equal(await tab.field.inputValue(), "Ann");
});

test("the key that opens the chat is not typed into it", async (t) => {
    const tab = await (await profileFor(t)).open(`${server.url}#table=chat`);
    await tab.shows(/waiting for an opponent/);
    await tab.page.keyboard.type("that");
    assert.equal(await tab.field.inputValue(), "hat");
    await tab.press("Enter");
    assert.equal(await tab.field.inputValue(), "");
});

test("a pull of the mouse shoots, unless the other button cancels it", async (t) => {
    const tab = await (await profileFor(t)).open(server.url);
    const {mouse} = tab.page;
    await playComputer(tab);
    await tab.page.waitForTimeout(200); // a press at once might be the one that focused the window
    const pull = async () => {
        await mouse.move(800, 330);
        await mouse.down();
        await mouse.move(600, 330, {steps: 4});
    };
    await pull();
    await mouse.click(600, 330, {button: "right"});
    await mouse.up();
    assert.match(await tab.words(), /your shot/);
    await pull();
    await mouse.up();
    await tab.shows(/breaks/);
});

test("on a phone, a field waits for a tap, and stays above the keyboard", async (t) => {
    const tab = await (await profileFor(t, PHONE)).open(server.url);
    await tab.press("Tab", "Shift+Tab");
    await openSettings(tab);
    const box = await tab.field.boundingBox();
    await tab.page.touchscreen.tap(box.x, box.y - 40);
    await tab.field.waitFor({state: "hidden"});
    await tab.page.touchscreen.tap(box.x + 20, box.y + 20);
    assert.equal(await tab.page.evaluate(() => document.activeElement.id), "field");

    const aboveKeyboard = Math.floor(box.y);
    await tab.page.evaluate((value) => {
        Object.defineProperty(visualViewport, "height", {value});
        visualViewport.dispatchEvent(new Event("resize"));
    }, aboveKeyboard);
    const lifted = await tab.field.boundingBox();
    assert.ok(lifted.y >= 0 && lifted.y + lifted.height <= aboveKeyboard);
});

/** The width of the lesson's parallelogram, whose tint is the commonest warm colour. */
function figureWidth(tab) {
    return tab.page.locator("#picture").evaluate(async (canvas) => {
        await new Promise(requestAnimationFrame);
        const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const columns = new Map();
        for (let at = 0; at < data.length; at += 4) {
            if (data[at + 2] > 200 && data[at] > data[at + 2] + 10) {
                const tint = data.subarray(at, at + 3).join();
                columns.set(tint, columns.get(tint) ?? []).get(tint).push((at / 4) % canvas.width);
            }
        }
        const xs = [...columns.values()].sort((a, b) => b.length - a.length)[0].sort((a, b) => a - b);
        return xs.at(-1) - xs[0];
    });
}

test("a pinch zooms the figure by as much as the fingers move, and leaves the page alone", async (t) => {
    const profile = await profileFor(t, {...PHONE, deviceScaleFactor: 1});
    const tab = await profile.open(`${server.url}#lesson=circle-edge`);
    await tab.shows(/When does a circle meet an edge/);
    const debug = await profile.context.newCDPSession(tab.page);
    const touch = (type, ...xs) =>
        debug.send("Input.dispatchTouchEvent", {type, touchPoints: xs.map((x, id) => ({id, x, y: 200}))});
    const before = await figureWidth(tab);
    await touch("touchStart", 140, 260);
    await touch("touchMove", 110, 290);
    await touch("touchEnd");
    await until(async () => Math.abs((await figureWidth(tab)) / before - 180 / 120) < 0.08);
    assert.equal(await tab.page.evaluate(() => visualViewport.scale), 1);
    assert.equal(new URL(tab.page.url()).hash, "#lesson=circle-edge"); // so no value was dragged
});

test("the wheel zooms the figure, but with Ctrl held it is the browser's", async (t) => {
    const tab = await (await profileFor(t)).open(`${server.url}#lesson=circle-edge`);
    await tab.shows(/When does a circle meet an edge/);
    await tab.page.evaluate(() => addEventListener("wheel", (event) => (window.isTaken = event.defaultPrevented)));
    const before = await figureWidth(tab);
    await tab.page.mouse.move(400, 300);
    await tab.page.mouse.wheel(0, 200);
    await until(async () => (await figureWidth(tab)) < 0.9 * before);
    await tab.page.keyboard.down("Control");
    await tab.page.mouse.wheel(0, 100);
    await until(() => tab.page.evaluate(() => window.isTaken === false));
});

/** Runs in the page. */
function listenToSpeaker() {
    window.heard = {speakers: 0, clips: 0};
    window.AudioContext = class extends AudioContext {
        constructor() {
            super();
            window.heard.speakers++;
            this.suspend(); // as a browser does until the first gesture
        }
    };
    const {start} = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
        window.heard.clips++;
        start.call(this, when);
    };
}

test("the speaker is opened before the first key, which then lets a break be heard", async (t) => {
    const tab = await (await profileFor(t)).open(server.url, listenToSpeaker);
    await until(() => tab.page.evaluate(() => window.heard.speakers === 1));
    await playComputer(tab);
    await tab.press("Enter");
    await until(() => tab.page.evaluate(() => window.heard.clips > 10));
    assert.equal(await tab.page.evaluate(() => window.heard.speakers), 1);
});
