const encoder = new TextEncoder();

/** A growing buffer. Numbers are little-endian. */
export class ByteWriter {
  length = 0;
  private bytes = new Uint8Array(4096);
  view = new DataView(this.bytes.buffer);

  u16(value: number): this {
    this.reserve(2).view.setUint16(this.length, value, true);
    this.length += 2;
    return this;
  }

  u32(value: number): this {
    this.reserve(4).view.setUint32(this.length, value, true);
    this.length += 4;
    return this;
  }

  /** Nothing that we write needs the upper half. */
  u64(value: number): this {
    return this.u32(value).u32(0);
  }

  /** Leaves room to be filled in through `view`. */
  skip(count: number): this {
    this.reserve(count).length += count;
    return this;
  }

  text(text: string): this {
    this.reserve(3 * text.length);
    this.length += encoder.encodeInto(text, this.bytes.subarray(this.length)).written;
    return this;
  }

  append(bytes: Uint8Array): this {
    this.reserve(bytes.length).bytes.set(bytes, this.length);
    this.length += bytes.length;
    return this;
  }

  /** What was written from `start` on. It lasts only until the next write. */
  since(start: number): Uint8Array {
    return this.bytes.subarray(start, this.length);
  }

  /** Hands over what was written, and starts again. It too lasts only until the next write. */
  take(): Uint8Array {
    const written = this.since(0);
    this.length = 0;
    return written;
  }

  private reserve(more: number): this {
    if (this.length + more <= this.bytes.length) return this;
    const larger = new Uint8Array(Math.max(this.length + more, 2 * this.bytes.length));
    larger.set(this.bytes);
    this.bytes = larger;
    this.view = new DataView(larger.buffer);
    return this;
  }
}
