// A real Caddy on loopback, with the Caddyfile that is shipped. Its certificates come from its own
// authority, which is kept in the scratch folder and installed nowhere.
import {spawnSync} from "node:child_process";
import {once} from "node:events";
import {mkdtempSync, readFileSync, writeFileSync} from "node:fs";
import {createServer} from "node:net";
import {join} from "node:path";
import {scratch, startProgram, until} from "./programs.js";

const SKIPPED = 77;

if (spawnSync("caddy", ["version"]).error) {
    console.log("This needs caddy.");
    process.exit(SKIPPED);
}

async function freePort(host) {
    const listener = createServer().listen(0, host);
    await once(listener, "listening");
    const {port} = listener.address();
    await once(listener.close(), "close");
    return port;
}

export const hasIpv6 = Boolean(await freePort("::1").catch(() => false));

/** Serves https on `port` for each of `names`, and plain http on `plainPort`, under /pool/. */
export async function startCaddy(names, servers) {
    const folder = mkdtempSync(join(scratch, "caddy-"));
    const [port, plainPort] = [await freePort("127.0.0.1"), await freePort("127.0.0.1")];
    const upstreams = servers.map((server) => `127.0.0.1:${server.port}`).join(" ");
    const shipped = readFileSync(new URL("../../../assets/Caddyfile", import.meta.url), "utf8");
    const bind = `bind 127.0.0.1 ${hasIpv6 ? "[::1]" : ""}`;
    const site = shipped
        .replace(/^pool\.example\.org \{/m, `${names.map((name) => `https://${name}:${port}`).join(", ")} {\n${bind}`)
        .replace("127.0.0.1:28575", upstreams);
    const config = join(folder, "Caddyfile");
    writeFileSync(
        config,
        `{
            admin off
            local_certs
            skip_install_trust
            auto_https disable_redirects
            storage file_system ${folder}
        }
        ${site}
        http://:${plainPort} {
            ${bind}
            handle_path /pool/* {
                reverse_proxy 127.0.0.1:${servers[0].port}
            }
            respond 404
        }`,
    );
    const caddy = startProgram("caddy", ["run", "--config", config]);
    await until(
        () => caddy.errors.match(/certificate obtained successfully/g)?.length === names.length,
        () => `certificates in:\n${caddy.errors}`,
    );
    return {port, plainPort, authority: join(folder, "pki/authorities/local/root.crt")};
}
