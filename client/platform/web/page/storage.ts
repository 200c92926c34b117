// Runs the game's storage jobs, and says how safe what they store is.

import type { FileSystem, Host } from "./game";
import { StoredFolder } from "./stored_folder";

export const dataFolder = "/data";

const notKept = "This browser is not saving your key and runs, so they last only until you close this tab.";
const mayBeCleared = "This browser may clear your key and runs when it is short of space, or if you stay away.";
const advice = " You can save them as files, under Settings.";

export class Storage {
  private readonly folder: StoredFolder;
  private last = Promise.resolve();
  private isQueued = false;
  private isFailing = false;
  private isPersistent = false;
  private hasAsked = false;
  private pending = 0;

  constructor(
    files: FileSystem,
    private readonly host: () => Host,
    private readonly warn: (text: string) => void,
  ) {
    // Copies of the game under two paths of one site may have different servers.
    this.folder = new StoredFolder(files, dataFolder, `marbles ${new URL(".", location.href).pathname}`);
    if (isSecureContext) void navigator.storage.persisted().then((is) => (this.isPersistent = is));
  }

  /** Is done once all the jobs that wait now are. */
  run(): Promise<void> {
    if (this.isQueued) return this.last;
    this.isQueued = true;
    ++this.pending;
    return (this.last = this.last.then(() => this.transact()));
  }

  /** Whether closing the tab now would lose nothing. */
  isUpToDate(): boolean {
    return this.pending === 0 && !this.isFailing;
  }

  risk(): string {
    if (this.isFailing) return notKept;
    return this.isPersistent ? "" : mayBeCleared;
  }

  /** Asks the browser to keep it all for good. Some ask the player in turn, so it waits for something worth keeping. */
  async askToPersist(): Promise<void> {
    if (this.hasAsked || this.isPersistent || this.isFailing) return;
    this.hasAsked = true;
    this.isPersistent = isSecureContext && (await navigator.storage.persist());
    if (this.isPersistent || localStorage.getItem("told of storage")) return;
    localStorage.setItem("told of storage", "yes");
    this.warn(mayBeCleared + advice);
  }

  private async transact(): Promise<void> {
    try {
      await this.folder.transact(() => {
        this.isQueued = false;
        this.host().runStorage();
      });
      this.isFailing = false;
    } catch (error) {
      console.warn("cannot store the data folder:", error);
      if (!this.isFailing) this.warn(notKept + advice);
      this.isFailing = true;
    }
    --this.pending;
    this.host().finishStorage();
  }
}
