package org.mlir4j.gpu.device;

import static java.util.Objects.requireNonNull;

import java.lang.foreign.MemorySegment;
import java.lang.ref.Cleaner;
import java.lang.reflect.Array;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import org.mlir4j.runtime.Buffer;
import org.mlir4j.runtime.Bytes;

/**
 * The copies on the device of the arrays that one thread's kernels use. An array is uploaded when a
 * kernel first needs it, and what kernels wrote is downloaded when the host next looks.
 */
final class Mirrors {
  private static final Cleaner CLEANER = Cleaner.create();

  private final Device device;

  /** Arrays are equal only to themselves. */
  private final Map<Object, Mirror> mirrors = new WeakHashMap<>();

  private static final class Mirror {
    long memory;
    Cleaner.@Nullable Cleanable release;

    /** Whether the device has all that the host has written. */
    boolean current;

    boolean constant;

    /** Only these are downloaded, since other threads may own the rest of the array. */
    final Set<Window> written = new HashSet<>();
  }

  Mirrors(Device device) {
    this.device = device;
  }

  private Mirror of(Buffer view) {
    return mirrors.computeIfAbsent(view.data(), _ -> new Mirror());
  }

  /** A new buffer holds nothing that is worth uploading. */
  void created(Buffer view) {
    forget(view.data());
    of(view).current = true;
  }

  /** A constant stays on the device from call to call. */
  void constant(Buffer view) {
    of(view).constant = true;
  }

  void freed(Buffer view) {
    forget(view.data());
  }

  private void forget(Object array) {
    Mirror mirror = mirrors.remove(array);
    if (mirror != null && mirror.release != null) {
      mirror.release.clean();
    }
  }

  /** The next kernel writes these cells. */
  void kernelWrites(Buffer view) {
    Window window = Window.of(view);
    if (window.cells() > 0) {
      onDevice(view);
      of(view).written.add(window);
    }
  }

  /** The memory of a buffer's array on the device, from its base on. */
  Driver.Span onDevice(Buffer view) {
    Mirror mirror = of(view);
    MemorySegment host = bytesOf(view.data());
    long bytes = host.byteSize();
    if (mirror.memory == 0) {
      MemoryPool pool = device.pool();
      long memory = device.call(_ -> pool.take(bytes));
      mirror.memory = memory;
      mirror.release = CLEANER.register(view.data(), () -> pool.give(memory, bytes));
    }
    if (!mirror.current && bytes > 0) {
      device.run(driver -> driver.upload(host, mirror.memory));
    }
    mirror.current = true;
    return new Driver.Span(mirror.memory, view.base() * cellBytes(view.data()), bytes);
  }

  void hostReads(Buffer view) {
    Mirror mirror = mirrors.get(view.data());
    if (mirror != null) {
      download(view.data(), mirror);
    }
  }

  void hostWrites(Buffer view) {
    Mirror mirror = mirrors.get(view.data());
    if (mirror != null) {
      download(view.data(), mirror);
      mirror.current = false;
    }
  }

  /** Native memory can be reached by its address at any time, so it cannot stay on the device. */
  void afterKernel(Buffer view) {
    if (view.data() instanceof MemorySegment) {
      hostReads(view);
      forget(view.data());
    }
  }

  /** Brings everything back, since Java may read or change it next. */
  void flush() {
    List<Object> arrays =
        mirrors.entrySet().stream()
            .filter(entry -> !entry.getValue().constant)
            .map(Map.Entry::getKey)
            .toList();
    try {
      arrays.forEach(array -> download(array, requireNonNull(mirrors.get(array))));
    } finally {
      arrays.forEach(this::forget);
    }
  }

  private void download(Object array, Mirror mirror) {
    if (mirror.written.isEmpty()) {
      return;
    }
    long cell = cellBytes(array);
    List<Window> windows = List.copyOf(mirror.written);
    mirror.written.clear();
    for (Window window : windows) {
      long length = window.end() - window.first();
      Object target = window.isDense() ? array : emptyLike(array, (int) length);
      MemorySegment bytes =
          bytesOf(target).asSlice(target == array ? window.first() * cell : 0, length * cell);
      device.run(driver -> driver.download(mirror.memory, window.first() * cell, bytes));
      if (target != array) {
        window.on(target, window.first()).copyTo(window.on(array, 0));
      }
    }
  }

  private static Object emptyLike(Object array, int cells) {
    return array instanceof MemorySegment
        ? MemorySegment.ofArray(new byte[cells])
        : Array.newInstance(array.getClass().getComponentType(), cells);
  }

  private static MemorySegment bytesOf(Object array) {
    return array instanceof MemorySegment segment ? segment : Bytes.segmentOf(array);
  }

  private static long cellBytes(Object array) {
    return array instanceof MemorySegment
        ? 1
        : bytesOf(array).byteSize() / Math.max(1, Array.getLength(array));
  }
}
