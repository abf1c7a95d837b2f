// Unpacks a `.lzma` file as it arrives. `DecompressionStream` has only gzip in some browsers, which leaves a program two
// fifths larger. This reads just what `web.rs` writes: lc = 4, lp = 0 and pb = 0, with the length in the header.

function unpackLzma() {
  const PROPERTIES = 4, HEADER = 13, LONGEST_SYMBOL = 20;
  // Where each kind of decision has its chances. Those of a length are 2 choices, and trees of 3, 3 and 8 bits.
  const IS_MATCH = 0, IS_REPEAT = 12, IS_OLDER = 24, IS_LONG = 36, IS_THIRD = 48, IS_FOURTH = 60, SLOT = 72, NEAR = 328;
  const ALIGN = 456, LENGTH = 472, REPEAT_LENGTH = 746, LITERAL = 1020;
  const chances = new Uint16Array(LITERAL + 16 * 0x300).fill(1024);
  // The range and the code. As variables, numbers of 32 bits would be allocated one by one.
  const coder = Uint32Array.of(0xffffffff, 0), distances = [1, 1, 1, 1];
  let input = new Uint8Array(), read = 0, output, written = 0, state = 0;

  function refill() {
    if (coder[0] >>> 24) return;
    coder[0] <<= 8;
    coder[1] = (coder[1] << 8) | input[read++];
  }

  function bit(at) {
    const chance = chances[at], bound = Math.imul(coder[0] >>> 11, chance) >>> 0, isSet = coder[1] >= bound;
    if (isSet) {
      coder[0] -= bound;
      coder[1] -= bound;
      chances[at] -= chance >> 5;
    } else {
      coder[0] = bound;
      chances[at] += (2048 - chance) >> 5;
    }
    refill();
    return isSet ? 1 : 0;
  }

  function evenBit() {
    coder[0] >>>= 1;
    const isSet = coder[1] >= coder[0];
    if (isSet) coder[1] -= coder[0];
    refill();
    return isSet ? 1 : 0;
  }

  function tree(at, bits) {
    let node = 1;
    for (let count = 0; count < bits; count++) node = (node << 1) | bit(at + node);
    return node - (1 << bits);
  }

  function lowBitFirst(at, bits) {
    let node = 1, value = 0;
    for (let count = 0; count < bits; count++) {
      node = (node << 1) | bit(at + node);
      value |= (node & 1) << count;
    }
    return value;
  }

  function literal() {
    const at = LITERAL + (written ? output[written - 1] >> 4 : 0) * 0x300;
    let node = 1;
    // Just after a match, the byte that would have gone on with it is a guess, until a bit differs.
    for (let guess = state >= 7 ? output[written - distances[0]] : -1; guess >= 0 && node < 0x100; ) {
      const guessed = (guess >> 7) & 1;
      node = (node << 1) | bit(at + 0x100 + (guessed << 8) + node);
      guess = (node & 1) === guessed ? guess << 1 : -1;
    }
    while (node < 0x100) node = (node << 1) | bit(at + node);
    output[written++] = node;
    state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
  }

  const length = (at) => (!bit(at) ? 2 + tree(at + 2, 3) : !bit(at + 1) ? 10 + tree(at + 10, 3) : 18 + tree(at + 18, 8));

  function distance(count) {
    const slot = tree(SLOT + Math.min(count - 2, 3) * 64, 6);
    if (slot < 4) return 1 + slot;
    const bits = (slot >> 1) - 1, base = (2 | (slot & 1)) << bits;
    if (slot < 14) return 1 + base + lowBitFirst(NEAR + base - slot, bits);
    let middle = 0;
    for (let count = 4; count < bits; count++) middle = (middle << 1) | evenBit();
    return 1 + base + (middle << 4) + lowBitFirst(ALIGN, 4);
  }

  function match() {
    let count, back, age = 3;
    if (!bit(IS_REPEAT + state)) {
      count = length(LENGTH);
      back = distance(count);
      state = state < 7 ? 7 : 10;
    } else {
      age = !bit(IS_OLDER + state) ? 0 : !bit(IS_THIRD + state) ? 1 : 2 + bit(IS_FOURTH + state);
      const isLong = age > 0 || bit(IS_LONG + state);
      count = isLong ? length(REPEAT_LENGTH) : 1;
      back = distances[age];
      state = state >= 7 ? 11 : isLong ? 8 : 9;
    }
    if (back < 1 || back > written || written + count > output.length) throw new Error("the download is damaged");
    for (; age > 0; age--) distances[age] = distances[age - 1];
    distances[0] = back;
    for (; count > 0; count--, written++) output[written] = output[written - back];
  }

  function begin() {
    // A host may answer for a file that it lacks with a page.
    if (input[0] !== PROPERTIES) throw new Error("what the host has sent is not the game");
    const header = new DataView(input.buffer);
    output = new Uint8Array(header.getUint32(5, true));
    coder[1] = header.getUint32(HEADER + 1);
    read = HEADER + 5;
  }

  function unpackUpTo(last, stream) {
    const before = written;
    while (read <= last && written < output.length) bit(IS_MATCH + state) ? match() : literal();
    if (read <= input.length) stream.enqueue(output.slice(before, written));
  }

  return new TransformStream({
    transform(chunk, stream) {
      const unread = input.subarray(read);
      [input, read] = [new Uint8Array(unread.length + chunk.length), 0];
      input.set(unread);
      input.set(chunk, unread.length);
      if (!output && input.length >= HEADER + 5) begin();
      if (output) unpackUpTo(input.length - LONGEST_SYMBOL, stream);
    },
    flush(stream) {
      try {
        if (output) unpackUpTo(input.length, stream);
      } finally {
        if (!output || read > input.length) throw new Error("the download was cut short");
      }
    },
  });
}
