// Keeps a folder of the file system in IndexedDB, for any number of tabs.
//
// Each piece of work on the folder runs inside one transaction: what other tabs have written is read first, and what
// the work changes is written last. The browser runs such transactions one at a time and stores each whole or not at
// all, so two tabs cannot overwrite each other, and a killed tab leaves no half-written file.

import type { FileSystem } from "./game";

/** Files are stored in blocks, so that a new run does not write a large library again. */
const blockBytes = 32 * 1024;

/** For each file, its size and the revision in which each of its blocks was last written. */
interface Catalogue {
  revision: number;
  files: Map<string, { size: number; blocks: number[] }>;
}

function resultOf<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("a request failed"));
  });
}

function blockOf(bytes: Uint8Array, index: number): Uint8Array {
  return bytes.subarray(index * blockBytes, (index + 1) * blockBytes);
}

export class StoredFolder {
  private database?: IDBDatabase;
  /** What the database held after this tab's last transaction. */
  private known: Catalogue = { revision: 0, files: new Map() };
  private contents = new Map<string, Uint8Array>();
  private hasUnstoredChanges = false;

  constructor(
    private readonly files: FileSystem,
    private readonly folder: string,
    private readonly name: string,
  ) {
    files.mkdirTree(folder);
  }

  /**
   * Calls `work` once. If its changes could not be stored it throws, and they stay in memory for the next call.
   * One call must end before the next starts.
   */
  async transact(work: () => void): Promise<void> {
    let transaction: IDBTransaction;
    try {
      transaction = await this.begin();
      await this.read(transaction.objectStore("folder"));
    } catch (error) {
      this.hasUnstoredChanges = true;
      throw error;
    } finally {
      work();
    }
    return this.write(transaction);
  }

  private async begin(): Promise<IDBTransaction> {
    const start = (database: IDBDatabase) => database.transaction("folder", "readwrite", { durability: "strict" });
    try {
      if (this.database) return start(this.database);
    } catch {
      // The browser has closed the connection, as a phone does to a tab in the background.
    }
    const opening = indexedDB.open(this.name);
    opening.onupgradeneeded = () => opening.result.createObjectStore("folder");
    return start((this.database = await resultOf(opening)));
  }

  private async read(store: IDBObjectStore): Promise<void> {
    const stored = (await resultOf<unknown>(store.get("catalogue"))) as Catalogue | undefined;
    // If the browser has cleared the database, all that this tab has is written again.
    if (!stored) this.accept({ revision: 0, files: new Map() }, new Map());
    if (!stored || stored.revision === this.known.revision) return;
    if (this.hasUnstoredChanges) throw new Error("another tab has written since this one last could");
    const contents = new Map<string, Uint8Array>();
    for (const [path, { size, blocks }] of stored.files) {
      const old = this.contents.get(path);
      const oldBlocks = this.known.files.get(path)?.blocks ?? [];
      const bytes = new Uint8Array(size);
      const filling = blocks.map(async (revision, index) => {
        const isKnown = old && oldBlocks[index] === revision;
        const block = isKnown
          ? blockOf(old, index)
          : ((await resultOf<unknown>(store.get([path, index]))) as Uint8Array);
        bytes.set(block, index * blockBytes);
      });
      await Promise.all(filling);
      contents.set(path, bytes);
    }
    for (const path of this.paths(this.folder)) this.files.unlink(path);
    for (const [path, bytes] of contents) {
      this.files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.files.writeFile(path, bytes);
    }
    this.accept(stored, contents);
  }

  private async write(transaction: IDBTransaction): Promise<void> {
    const paths = this.paths(this.folder);
    const changed = paths.filter((path) => this.files.stat(path).mtime.getTime() !== 0 || !this.contents.has(path));
    const removed = [...this.contents.keys()].filter((path) => !paths.includes(path));
    if (changed.length + removed.length === 0) return;

    this.hasUnstoredChanges = true;
    const store = transaction.objectStore("folder");
    // The time keeps a revision from coming again after the database was cleared.
    const next: Catalogue = {
      revision: Math.max(this.known.revision + 1, Date.now()),
      files: new Map(this.known.files),
    };
    const contents = new Map(this.contents);
    const dropBlocks = (path: string, first: number) =>
      store.delete(IDBKeyRange.bound([path, first], [path, Infinity]));
    try {
      for (const path of removed) {
        dropBlocks(path, 0);
        next.files.delete(path);
        contents.delete(path);
      }
      for (const path of changed) {
        const bytes = this.files.readFile(path);
        const old = contents.get(path) ?? new Uint8Array();
        const blocks = Array.from({ length: Math.ceil(bytes.length / blockBytes) }, (_, index) => {
          const before = next.files.get(path)?.blocks[index];
          if (before && indexedDB.cmp(blockOf(old, index), blockOf(bytes, index)) === 0) return before;
          store.put(blockOf(bytes, index).slice(), [path, index]);
          return next.revision;
        });
        dropBlocks(path, blocks.length);
        next.files.set(path, { size: bytes.length, blocks });
        contents.set(path, bytes);
      }
      store.put(next, "catalogue");
    } catch (error) {
      transaction.abort();
      throw error;
    }
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error("the browser called the write off"));
    });
    this.accept(next, contents);
  }

  /** A file's time stays zero until it is written again, which is how a change is noticed. */
  private accept(catalogue: Catalogue, contents: Map<string, Uint8Array>): void {
    this.known = catalogue;
    this.contents = contents;
    this.hasUnstoredChanges = false;
    for (const path of contents.keys()) this.files.utime(path, 0, 0);
  }

  private paths(folder: string): string[] {
    return this.files
      .readdir(folder)
      .filter((name) => name !== "." && name !== "..")
      .map((name) => `${folder}/${name}`)
      .flatMap((path) => (this.files.isDir(this.files.stat(path).mode) ? this.paths(path) : [path]));
  }
}
