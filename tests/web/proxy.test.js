// Play through a real Caddy, with TLS.
import assert from "node:assert/strict";
import {after, test} from "node:test";
import {hasIpv6, startCaddy} from "./support/caddy.js";
import {browser, profileFor} from "./support/browser.js";
import {HOST, program, startProgram, startServer, until} from "./support/programs.js";

// The browser is not given Caddy's authority. The native client, whose checks are ours, is.
const SMALL = {viewport: {width: 800, height: 600}, ignoreHTTPSErrors: true};

const servers = [await startServer(40, "--proxy", "127.0.0.1"), await startServer(40, "--proxy", "127.0.0.1")];
const caddy = await startCaddy([HOST, "localhost", "[::1]"], servers);
after(() => browser.close());

const secureLink = (table, host = "localhost") => `https://${host}:${caddy.port}/#table=${encodeURIComponent(table)}`;
const serversWith = (table) => servers.filter((server) => server.moves(table).length > 0);

function startBot(link, variables = {SSL_CERT_FILE: caddy.authority}) {
    return startProgram(program, ["bot", link, "--level", "3", "--game", "9-ball"], variables);
}

async function resultOf(bot) {
    await until(() => bot.exitCode !== null && (bot.output || bot.errors));
    assert.equal(bot.exitCode, 0, bot.errors);
    return JSON.parse(bot.output);
}

async function refusalOf(bot) {
    await until(() => bot.exitCode !== null && bot.errors);
    assert.equal(bot.exitCode, 1);
    return bot.errors;
}

async function playBots(...links) {
    const [first, second] = await Promise.all(links.map((link) => resultOf(startBot(link))));
    assert.deepEqual(first, second);
}

test("a browser and a native client finish a match while the server is restarted", async (t) => {
    const table = "Zoë & co's/1";
    const tab = await (await profileFor(t, SMALL)).open(secureLink(table, HOST));
    const sockets = [];
    tab.page.on("websocket", (socket) => sockets.push(socket.url()));
    await tab.shows(/waiting for an opponent/);
    const bot = startBot(secureLink(table));
    await tab.shows(/Your break/);
    bot.kill("SIGSTOP"); // so that it cannot win before the restart
    await tab.press("Enter");

    await until(() => serversWith(table).length > 0);
    const [server] = serversWith(table);
    server.kill();
    bot.kill("SIGCONT");
    await tab.shows(/Reconnecting/);
    await until(() => /Trying again/.test(bot.errors));
    const before = server.moves(table);
    assert.equal(before.at(-1).winner, null);
    server.restart();

    await until(async () => {
        const turn = /your (shot|choice)/.exec(await tab.words());
        if (turn) {
            await tab.press(turn[1] === "shot" ? "Enter" : "1");
        }
        return bot.exitCode !== null;
    });
    const {shots} = await resultOf(bot);
    await tab.shows(/you (won|lost)/);
    const moves = server.moves(table);
    assert.deepEqual(moves.slice(0, before.length), before);
    assert.equal(moves.at(-1).type, "shot");
    assert.equal(moves.at(-1).shots, shots);
    assert.deepEqual(serversWith(table), [server]);
    assert.equal(sockets.at(-1), `wss://${HOST}:${caddy.port}/ws?table=Zo%C3%AB%20%26%20co%27s%2F1`);
});

test("tables are spread over two servers, and both players find the same one", async () => {
    const used = new Set();
    for (let number = 0; used.size < servers.length; number++) {
        assert.ok(number < 40, "every table went to one server");
        const table = `table ${number}`;
        const bots = [startBot(secureLink(table)), startBot(secureLink(table))];
        await until(() => serversWith(table).length > 0);
        bots.forEach((bot) => bot.kill());
        assert.equal(serversWith(table).length, 1);
        used.add(serversWith(table)[0]);
    }
});

test("a link may have an IPv6 host", {skip: !hasIpv6}, () => playBots(secureLink("six", "[::1]"), secureLink("six")));

test("an http link works through a proxy, under a path", () =>
    playBots(`http://localhost:${caddy.plainPort}/pool/#table=plain`, `localhost:${servers[0].port}/#table=plain`));

test("a call that fails says why", async () => {
    assert.match(await refusalOf(startBot(secureLink("a"), {})), /certificate .* not signed by an authority/);
    assert.match(await refusalOf(startBot(secureLink("a", "127.0.0.1"))), /no certificate for that name/);
    assert.match(await refusalOf(startBot(`https://localhost:${caddy.plainPort}/`)), /does not speak TLS/);
    assert.match(await refusalOf(startBot(`http://localhost:${caddy.plainPort}/elsewhere/`)), /no chalkline server/);
});
