// A browser, and a tab that does only what a person can: it reads, presses, touches and types.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";

import puppeteer from "puppeteer-core";

import { scratch } from "./servers.js";

/** Small, since the processor does the drawing. */
export const smallWindow = { width: 640, height: 400 };
export const phone = { width: 360, height: 640, isMobile: true, hasTouch: true };

const onPath = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();

export async function launch(test, { firefox = false, profile, flags = [] } = {}) {
  const browser = await puppeteer.launch(
    firefox
      ? {
          browser: "firefox",
          executablePath: onPath("firefox-esr"),
          headless: false,
          extraPrefsFirefox: { "webgl.force-enabled": true },
        }
      : {
          executablePath: onPath("chromium"),
          userDataDir: profile,
          args: [
            "--use-angle=swiftshader",
            "--enable-unsafe-swiftshader",
            "--disable-quic",
            "--disable-component-update",
            ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
            ...flags,
          ],
        },
  );
  test.after(() => browser.close());
  return browser;
}

/** Asks until the answer is truthy, and gives it. The limit is there to end a test that has failed. */
export async function eventually(ask, describe = () => String(ask)) {
  for (const end = Date.now() + Number(process.env.MARBLES_PATIENCE ?? 90) * 1000; Date.now() < end; await sleep(100)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`it never came true: ${await describe()}`);
}

export class Tab {
  /** Uncaught exceptions, and what the browser has said of WebGL or of the security policy. */
  faults = [];

  static async open(browser, address, viewport = smallWindow) {
    const tab = new Tab(await browser.newPage());
    await tab.page.setViewport(viewport);
    if (address) await tab.visit(address);
    return tab;
  }

  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on(
      "console",
      (message) => /GL_INVALID|INVALID_[A-Z]+|Security.Policy/.test(message.text()) && this.faults.push(message.text()),
    );
    page.on("dialog", (dialog) => dialog.accept());
  }

  async visit(address) {
    await this.page.goto(address);
    await this.started();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  started() {
    return eventually(
      () => this.page.$("#cover[hidden]").catch(() => null),
      () => this.reading(),
    );
  }

  /** All that a screen reader would find. */
  reading() {
    return this.page.evaluate(() => `${document.title}\n${document.body.innerText}`);
  }

  reads(pattern) {
    return eventually(
      async () => pattern.exec(await this.reading()),
      async () => `${pattern} in ${await this.reading()}`,
    );
  }

  fragment() {
    return this.page.evaluate(() => location.hash);
  }

  /** With the mouse or a finger, where the first button or link with such a name is. */
  async press(name) {
    const find = (source) => {
      const found = [...document.querySelectorAll("button:not([aria-disabled]), a")].find((each) =>
        new RegExp(source).test(each.textContent.trim()),
      );
      found?.scrollIntoView({ block: "nearest" });
      const box = found?.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2];
    };
    const [x, y] = await eventually(
      () => this.page.evaluate(find, name.source),
      async () => `a button ${name} in ${await this.reading()}`,
    );
    await (this.page.viewport().hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** As a screen reader does, with no pointer. */
  async pressUnseen(name) {
    const click = (source) => {
      const found = [...document.querySelectorAll("button")].find((each) => new RegExp(source).test(each.textContent));
      found?.click();
      return Boolean(found);
    };
    await eventually(
      () => this.page.evaluate(click, name.source),
      async () => `a button ${name} in ${await this.reading()}`,
    );
  }

  /** Replaces what the field holds. */
  async answer(text) {
    await eventually(() => this.page.$("input:focus"));
    for (const character of text) await this.page.keyboard.sendCharacter(character);
    await this.page.keyboard.press("Enter");
  }

  /** Lets a run go on for that long. */
  async races(seconds) {
    await this.reads(/ - racing/);
    await sleep(seconds * 1000);
    await this.frame();
  }

  frame() {
    return this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** Waits until the game has stored what it has to, and the slow first frames of a new screen are over. */
  async settles() {
    for (let frames = 0; frames < 10; ++frames) await this.frame();
  }

  async linesUp() {
    await this.reads(/ - ready/);
    await this.settles();
  }

  /** Holds the throttle for that long from the start, and ends the run. Gives the millimetres. */
  async drive(seconds = 1) {
    await this.linesUp();
    await this.page.keyboard.down("ArrowUp");
    await this.races(seconds);
    await this.page.keyboard.up("ArrowUp");
    await this.page.keyboard.press("Delete");
    return this.result();
  }

  async result() {
    const [, metres] = await this.reads(/ - ([\d.]+) m\n/);
    return Math.round(Number(metres) * 1000);
  }

  /** Gives what the game then puts on the clipboard. */
  async copiedBy(deed) {
    await this.page.evaluate(() => {
      window.copied = "";
      const { setData } = DataTransfer.prototype;
      DataTransfer.prototype.setData = function (type, text) {
        window.copied = text;
        setData.call(this, type, text);
      };
    });
    await deed();
    return eventually(() => this.page.evaluate(() => window.copied));
  }

  /** Gives the folder that downloads go to. */
  async downloads(test) {
    const downloadPath = scratch(test);
    await (await this.page.createCDPSession()).send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath });
    return downloadPath;
  }
}
