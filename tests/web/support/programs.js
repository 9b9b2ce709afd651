// The native program, whose path is the first argument, in a home folder of its own.
import {execFileSync, spawn} from "node:child_process";
import {once} from "node:events";
import {mkdtempSync, readdirSync, readFileSync, rmSync} from "node:fs";
import {connect, createServer} from "node:net";
import {tmpdir} from "node:os";
import {join} from "node:path";
import {pathToFileURL} from "node:url";

export const program = process.argv[2] ?? "build/chalkline";
export const scratch = mkdtempSync(join(tmpdir(), "chalkline-"));
const folders = {HOME: scratch, XDG_DATA_HOME: scratch, XDG_CONFIG_HOME: scratch};
export const environment = {...process.env, ...folders, LANGUAGE: "en"};
const children = new Set();

process.on("exit", () => {
    children.forEach((child) => child.kill("SIGKILL"));
    rmSync(scratch, {recursive: true, force: true, maxRetries: 5}); // a browser may still be writing
});

/** It ends with the tests. `output` and `errors` have what it has printed. */
export function startProgram(path, words, variables = {}) {
    const child = spawn(path, words, {env: {...environment, ...variables}});
    child.output = child.errors = "";
    child.stdout.on("data", (text) => (child.output += text));
    child.stderr.on("data", (text) => (child.errors += text));
    [child, child.stdout, child.stderr].forEach((handle) => handle.unref());
    children.add(child);
    return child;
}

const start = (...words) => startProgram(program, words);

/** Gives the first true answer. */
export async function until(ask, describe = () => String(ask)) {
    for (const deadline = Date.now() + 90_000; Date.now() < deadline; ) {
        const answer = await ask();
        if (answer) {
            return answer;
        }
        await new Promise((resolve) => setTimeout(resolve, 30));
    }
    throw new Error(`gave up waiting for ${await describe()}`);
}

export async function freePort(host) {
    const listener = createServer().listen(0, host);
    await once(listener, "listening");
    const {port} = listener.address();
    await once(listener.close(), "close");
    return port;
}

/** The name makes it plain http, with all that a browser denies to that. 127.0.0.1 is trusted. */
export const HOST = "chalkline.test";

export async function startServer(speed = 1, ...options) {
    const data = mkdtempSync(join(scratch, "matches-"));
    const serve = (port) =>
        start("serve", "--port", String(port), "--data", data, "--speed", String(speed), ...options);
    let child = serve(0);
    const listening = () => until(() => /port (\d+)/.exec(child.output), () => `a server, in:\n${child.errors}`);
    const port = Number((await listening())[1]);
    const readRecord = (name) => readFileSync(join(data, name), "utf8").split("\n").slice(0, -1).map(JSON.parse);
    return {
        port,
        url: `http://${HOST}:${port}/`,
        startBot: (table, level = "1") =>
            start("bot", `127.0.0.1:${port}`, "--table", table, "--name", "Bot", "--level", level),

        log: () => child.output + child.errors,
        async kill() {
            child.kill("SIGKILL");
            await until(() => child.signalCode !== null); // or it may still hold its port
        },
        async restart() {
            child = serve(port);
            await listening();
        },

        /** The lines of the server's record of a table, after its header. */
        moves: (table) =>
            readdirSync(data)
                .filter((name) => name.endsWith(".jsonl"))
                .map(readRecord)
                .find(([header]) => header?.table_name === table)
                ?.slice(1) ?? [],
    };
}

/** A way to the server that can go silent, as a network does: it closes nothing. */
export async function startRelay(server) {
    const sockets = new Set();
    let isCut = false;
    const relay = createServer((near) => {
        const far = connect(server.port, "127.0.0.1");
        for (const socket of [near, far]) {
            socket.on("error", () => socket.destroy()).unref();
            sockets.add(socket);
        }
        if (!isCut) {
            near.pipe(far).pipe(near);
        }
    });
    await once(relay.listen(0, "127.0.0.1").unref(), "listening");
    return {
        url: `http://${HOST}:${relay.address().port}/`,
        cut() {
            isCut = true;
            sockets.forEach((socket) => socket.unpipe());
        },
        mend: () => (isCut = false),
    };
}

export function writeSinglePage() {
    const path = join(scratch, "chalkline.html");
    execFileSync(program, ["web", path], {env: environment});
    return pathToFileURL(path).href;
}
