package org.mlir4j.capi;

import static java.nio.charset.StandardCharsets.UTF_8;

/** An {@code MlirStringRef} whose bytes stay the client's. */
record Borrowed(Pointer data, long length) {
  /** The one at an address. */
  static Borrowed at(long address) {
    return new Borrowed(new Pointer(Memory.word(address)), Memory.word(address, 1));
  }

  void writeTo(long address) {
    Memory.setWord(address, 0, data.address());
    Memory.setWord(address, 1, length);
  }

  byte[] bytes() {
    return Memory.bytes(data.address(), length);
  }

  String text() {
    return new String(bytes(), UTF_8);
  }
}
