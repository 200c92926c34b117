// Starts the game in the page.

import { linkInAddress } from "./address_bar";
import { showProgress, showTrouble, stage, uncover } from "./cover";
import { FrameLoop } from "./frame_loop";
import type { GameEvent, Module, Page } from "./game";
import { keyName, listenToKeyboard, pasted } from "./keyboard";
import { loadModule } from "./loader";
import { perform } from "./network";
import { listenToPointer } from "./pointer";
import { Recorder } from "./recorder";
import { connect } from "./socket";
import { Speaker } from "./speaker";
import { dataFolder, Storage } from "./storage";
import { copy, download, Inbox, share } from "./transfers";
import { loadFont, typeset } from "./typesetter";

/** marbles-server puts its own address into the page as it serves it. */
function serverOfPage(): string {
  const named = document.querySelector<HTMLMetaElement>('meta[name="marbles-server"]')?.content;
  return named ? new URL(named, location.href).href : "";
}

/** Calls `step` until it returns false, and lets the browser draw and take input between any two calls. */
function inBackground(step: () => boolean): () => void {
  const { port1, port2 } = new MessageChannel();
  let isPosted = false;
  const post = () => {
    if (!isPosted) port2.postMessage(null);
    isPosted = true;
  };
  port1.onmessage = () => {
    isPosted = false;
    if (step()) post();
  };
  return post;
}

async function run(module: Module, canvas: HTMLCanvasElement, gl: WebGL2RenderingContext): Promise<void> {
  const warnings: string[] = [];
  const warn = (text: string) => void warnings.push(text);
  const storage = new Storage(module.FS, () => host, warn);
  const page: Page = {
    address: new URL(".", location.href).href,
    server: serverOfPage(),
    dataFolder,
    fetch: (request) => void perform(request).then((result) => host.answer(request.id, result)),
    connect: (url, mostBytes) => connect(url, mostBytes, () => loop.answerWhileHidden()),
    wantsToCompute: inBackground(() => host.compute()),
    wantsStorage: () => void storage.run(),
    storageRisk: () => storage.risk(),
    pickFiles: (endings) => inbox.pick(endings),
    startRecording: (stem) => recorder.start(stem),
    stopRecording: () => recorder.stop(),
    download,
    share,
    copy,
    pasted,
    keyName,
    typeset,
  };
  const game = new module.Game(page);
  const host = game.host();
  await storage.run();
  game.start({
    link: linkInAddress(),
    touch: matchMedia("(pointer: coarse)").matches,
    reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
  });

  const loop = new FrameLoop(game, gl, canvas);
  const send = (event: GameEvent) => loop.send(event);
  const inbox = new Inbox(module.FS, send, warn);
  const speaker = new Speaker(module.sampleRate, (frames) => host.renderSound(frames));
  const recorder = new Recorder(canvas, speaker, warn);
  listenToKeyboard(send);
  listenToPointer(stage, send);
  addEventListener("online", () => send({ type: "network_back" }));
  // A page is given no time to save as it closes.
  addEventListener("beforeunload", (event) => {
    if (loop.state?.isDriving === true || !storage.isUpToDate()) event.preventDefault();
  });

  let hasDriven = false;
  for (let frames = 0; ; ++frames) {
    const time = await new Promise(requestAnimationFrame);
    if (frames === 0) uncover();
    for (const text of warnings.splice(0)) game.warn(text);
    speaker.feed(loop.frame(time) / 1000);
    if (loop.state?.isDriving) hasDriven = true;
    else if (hasDriven) void storage.askToPersist();
    if (frames > 0) continue;
    performance.mark("first frame");
    // Where a browser allows none, the game only needs the network to start.
    if ("serviceWorker" in navigator) navigator.serviceWorker.register("sw.js").catch(console.warn);
  }
}

async function start(): Promise<void> {
  // The download goes on while the browser starts its graphics, which may take a second.
  const loading = Promise.all([loadModule(showProgress), loadFont()]);
  loading.catch(() => undefined); // It is reported below.
  const canvas = stage.appendChild(Object.assign(document.createElement("canvas"), { ariaHidden: "true" }));
  const gl = canvas.getContext("webgl2", {
    alpha: false,
    antialias: false,
    depth: false,
    powerPreference: "high-performance",
  });
  if (!gl) {
    showTrouble(
      "Marbles needs WebGL 2",
      "This browser does not offer it. Switch on graphics acceleration in its settings, or try an up-to-date Chrome, Firefox, Edge or Safari.",
    );
    return;
  }
  let module: Module;
  try {
    [module] = await loading;
  } catch (error) {
    if (error instanceof WebAssembly.CompileError)
      showTrouble("This browser is too old for Marbles", "It needs one from 2024 or later.");
    else showTrouble("The game could not be downloaded", `Check your connection, and try again (${String(error)}).`);
    return;
  }
  try {
    await run(module, canvas, gl);
  } catch (error) {
    const cause = error instanceof Error ? error.message : module.getExceptionMessage(error)[1];
    showTrouble("Marbles has stopped", `Your finished runs are safe. The cause: ${cause ?? "unknown"}.`);
    throw error;
  }
}

void start();
