// Compiles crates/wasm into web/generated, and first fetches whatever tools that needs.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { compress } from "lzma1";

const TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const OUT = join(ROOT, "web", "generated");
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "alphametic");

const run = (program, args, env) => execFileSync(program, args, { cwd: ROOT, stdio: "inherit", env });
const succeeds = (program, args) => spawnSync(program, args, { cwd: ROOT, stdio: "inherit" }).status === 0;
const output = (program, args) =>
  spawnSync(program, args, { cwd: ROOT, encoding: "utf8" }).stdout?.trim() ?? "";

function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

/** Whether the toolchain in the folder `bin`, or on the PATH if that is empty, can compile for the web. */
const hasTarget = (bin) =>
  existsSync(output(join(bin, "rustc"), ["--print", "target-libdir", "--target", TARGET]));

/** The folder of a suitable rustc and cargo; empty for those on the PATH. */
function toolchain() {
  const chosen = process.env.ALPHAMETIC_WASM_TOOLCHAIN;
  if (chosen) {
    if (!hasTarget(join(chosen, "bin"))) fail(`${chosen} has no bin/rustc with the target ${TARGET}`);
    return join(chosen, "bin");
  }
  const prefix = join(CACHE, `rust-${CONDA_RUST}`);
  const cached = join(prefix, "bin");
  if (hasTarget("")) return "";
  if (hasTarget(cached)) return cached;
  if (succeeds("rustup", ["target", "add", TARGET]) && hasTarget("")) return "";

  const host = /^host: (.*)$/m.exec(output("rustc", ["-vV"]))?.[1] ?? fail("install Rust first");
  const packages = ["rust", `rust-std-${host}`, `rust-std-${TARGET}`].map((name) => `${name}=${CONDA_RUST}`);
  console.error("rustup could not add the target, so a toolchain is fetched from conda-forge");
  if (succeeds("micromamba", ["create", "-y", "-p", prefix, "-c", "conda-forge", "--no-deps", ...packages])) {
    return cached;
  }
  return fail(`no Rust for ${TARGET}: install rustup or micromamba, or set ALPHAMETIC_WASM_TOOLCHAIN`);
}

/** The wasm-bindgen program, whose version must be that of the crate. */
function bindgen() {
  const lock = readFileSync(join(ROOT, "Cargo.lock"), "utf8");
  const [, version] = /name = "wasm-bindgen"\s+version = "(.*)"/.exec(lock);
  const root = join(CACHE, `wasm-bindgen-${version}`);
  const cached = join(root, "bin", "wasm-bindgen");
  const found = ["wasm-bindgen", cached].find(
    (program) => output(program, ["--version"]).split(" ")[1] === version,
  );
  if (!found)
    run("cargo", [
      "install",
      "--locked",
      "--root",
      root,
      "--bin",
      "wasm-bindgen",
      `wasm-bindgen-cli@${version}`,
    ]);
  return found ?? cached;
}

const bin = toolchain();
// A folder of its own, so that two versions of Rust never rebuild each other's work.
const built = join(ROOT, "target", "web");
const flags = [
  "-Ctarget-feature=+simd128",
  // Full optimisation, less what mostly adds size. Browsers inline and unroll again when they compile.
  ...["inline-threshold=50", "inlinehint-threshold=50"].map((limit) => `-Cllvm-args=-${limit}`),
  ...["runtime", "allow-partial", "allow-peeling"].map((kind) => `-Cllvm-args=-unroll-${kind}=false`),
  "-Cno-vectorize-loops",
  "-Cno-vectorize-slp",
  // Messages of panics name their source files, and a published page should not name the builder's home.
  `--remap-path-prefix=${homedir()}=~`,
];
const PATH = [bin, process.env.PATH].filter(Boolean).join(delimiter);
const env = { ...process.env, PATH, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
const what = ["-p", "alphametic-wasm", "--profile", "wasm", "--target", TARGET, "--target-dir", built];
run(join(bin, "cargo"), ["build", "--locked", ...what], env);
run(bindgen(), [
  join(built, TARGET, "wasm", "alphametic_wasm.wasm"),
  ...["--target", "web", "--out-dir", OUT, "--out-name", "alphametic"],
  ...["--omit-default-module-path", "--remove-name-section", "--remove-producers-section"],
]);
// Many static hosts send WebAssembly uncompressed, and LZMA is a quarter smaller than their gzip.
writeFileSync(join(OUT, "alphametic.lzma"), compress(readFileSync(join(OUT, "alphametic_bg.wasm")), 7));
