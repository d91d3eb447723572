/** Where the file tools read and write. Each method throws if it cannot, or may not. */
export interface RlmFiles {
  /** Null when there is no such file. */
  read(path: string): Promise<Uint8Array | null>;
  write(path: string, text: string): Promise<void>;
  /** The files in and below a folder, as `read` takes them. For a file, itself. */
  list(path: string): Promise<string[]>;
}
