// Which text comes from the built-in faces, and which from the browser's fonts.
import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import {after, test} from "node:test";
import {browser, profileFor} from "./support/browser.js";
import {program, startServer, until} from "./support/programs.js";

const server = await startServer();
after(() => browser.close());

function noteBrowserText() {
    const fill = CanvasRenderingContext2D.prototype.fillText;
    window.browserText = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
        window.browserText.push(text);
        fill.call(this, text, x, y);
    };
}

const browserText = (tab) => tab.page.evaluate(() => window.browserText);

test("the built-in faces have every sign of every lesson", async (t) => {
    const tab = await (await profileFor(t)).open(server.url, noteBrowserText);
    const lessons = execFileSync(program, ["lab", "--list"], {encoding: "utf8"}).trim().split("\n");
    for (const line of lessons) {
        const [, name, question] = /(\S+) +(.*)/.exec(line);
        await tab.page.evaluate((lesson) => (location.hash = `#lesson=${lesson}`), name);
        await until(async () => (await tab.words()).includes(question));
        await tab.page.evaluate(() => new Promise(requestAnimationFrame));
    }
    assert.deepEqual(await browserText(tab), []);
});

test("the browser sets only what they lack or cannot shape, and whole phrases of it", async (t) => {
    const table = encodeURIComponent("Жё 李 x שלום עם");
    const tab = await (await profileFor(t)).open(`${server.url}#table=${table}`, noteBrowserText);
    await tab.shows(/waiting for an opponent/);
    await until(async () => (await browserText(tab)).includes("שלום עם"));
    const texts = await browserText(tab);
    assert.ok(texts.includes("李"));
    assert.doesNotMatch(texts.join(""), /[Жёx]/);
});
