package org.mlir4j.runtime;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;

/**
 * The native memory that one program owns: its globals, its memrefs and its stacks. It is freed
 * when the program is collected.
 */
public final class NativeHeap {
  /**
   * A stack is aligned to its size, so that a pointer into it tells where it ends. It grows upward.
   */
  private static final long STACK_BYTES = 16 << 20;

  static final long MEMREF_ALIGNMENT = 64;

  private final Arena arena = Arena.ofAuto();

  /** Raw addresses do not keep memory alive, so this does, until it is freed. */
  private final Map<Long, MemorySegment> memrefs = new ConcurrentHashMap<>();

  private final Deque<Long> idleStacks = new ConcurrentLinkedDeque<>();

  /** A heap that holds nothing yet. */
  public NativeHeap() {}

  /** Zeros that last as long as the program. */
  public MemorySegment permanent(long size, long alignment) {
    return arena.allocate(Math.max(1, size), alignment);
  }

  /** Zeros that last until {@link #free}, and for as long as a memref shows them. */
  public MemorySegment allocate(int size, long alignment) {
    MemorySegment segment = Arena.ofAuto().allocate(size, Math.max(alignment, MEMREF_ALIGNMENT));
    memrefs.put(segment.address(), segment);
    return segment;
  }

  public void free(MemorySegment segment) {
    memrefs.remove(segment.address());
  }

  /** The start of a stack that nothing else is using. */
  public long takeStack() {
    Long idle = idleStacks.poll();
    return idle != null ? idle : permanent(STACK_BYTES, STACK_BYTES).address();
  }

  public void returnStack(long start) {
    idleStacks.push(start);
  }

  /** The stack pointer after some bytes from an address that lies at or just above it. */
  public static long grow(long pointer, long address, long size) {
    long end = address + size;
    if (Long.compareUnsigned(size | (pointer ^ end), STACK_BYTES) >= 0) {
      throw new Fault(
          "the stack is full: the recursion is too deep, or an allocation on it too large");
    }
    return end;
  }
}
