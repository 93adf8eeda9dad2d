package org.mlir4j.ir.attribute;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;

/**
 * A named blob of bytes that a file keeps apart from its ops. One that a file only names has no
 * bytes.
 */
public final class Resource {
  private final String name;
  private int alignment = 1;
  private volatile @Nullable MemorySegment bytes;

  /** A resource that has no bytes yet. */
  public Resource(String name) {
    this.name = name;
  }

  /** Gives the resource its bytes, once. It keeps the buffer. */
  public Resource define(ByteBuffer contents, int byteAlignment) {
    return define(MemorySegment.ofBuffer(contents), byteAlignment);
  }

  /** As {@link #define(ByteBuffer, int)}, for bytes of any size. */
  public synchronized Resource define(MemorySegment contents, int byteAlignment) {
    if (bytes != null) {
      throw MlirException.of("resource '%s' is already defined", name);
    }
    if (byteAlignment < 0 || Integer.bitCount(byteAlignment) > 1) {
      throw MlirException.of(
          "the alignment of resource '%s' must be a power of two, not %s",
          name, Integer.toUnsignedString(byteAlignment));
    }
    alignment = byteAlignment;
    bytes = contents.asReadOnly();
    return this;
  }

  /** The name. A printer changes it if another resource of the file has it too. */
  public String name() {
    return name;
  }

  /** What the address of the bytes should be a multiple of. */
  public synchronized int alignment() {
    return alignment;
  }

  /** The bytes, read-only. */
  public @Nullable MemorySegment segment() {
    return bytes;
  }

  /**
   * The bytes, read-only and little-endian. Throws if they pass 2 GiB, which only {@link #segment}
   * can hold.
   */
  public @Nullable ByteBuffer bytes() {
    MemorySegment contents = bytes;
    if (contents != null && contents.byteSize() > Integer.MAX_VALUE - 8) {
      throw MlirException.of(
          "resource '%s' is larger than 2 GiB, so only bytecode can hold it", name);
    }
    return contents == null ? null : contents.asByteBuffer().order(ByteOrder.LITTLE_ENDIAN);
  }
}
