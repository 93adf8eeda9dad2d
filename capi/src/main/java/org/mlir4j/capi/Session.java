package org.mlir4j.capi;

import static java.util.Objects.requireNonNull;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Diagnostic;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.location.Location;

/** What C holds of one context: its handles and the memory of its strings, which end with it. */
final class Session {
  static final Handles HANDLES = new Handles();

  /** Owns what belongs to no context, such as printing flags, blocks and constant strings. */
  static final Session GLOBAL = new Session(null);

  private static final int FIRST_SWEEP = 1024;

  final Reporter reporter = new Reporter();
  final Set<String> registered = ConcurrentHashMap.newKeySet();
  final Set<String> loaded = ConcurrentHashMap.newKeySet();
  volatile Pointer pool = Pointer.NULL;

  private final @Nullable Context context;
  private final Map<Object, Handles.Entry> entries = new ConcurrentHashMap<>();
  private final Map<Object, MemorySegment> copies = new ConcurrentHashMap<>();
  private final List<Runnable> atEnd = new ArrayList<>();
  private @Nullable Arena arena;
  private int nextSweep = FIRST_SWEEP;

  private Session(@Nullable Context context) {
    this.context = context;
  }

  /** Gives a context its session. */
  static Session open(Context context) {
    Session session = new Session(context);
    context.set(Session.class, session).onDiagnostic(session::report);
    session.registered.add("builtin");
    session.loaded.add("builtin");
    return session;
  }

  static Session of(Context context) {
    return requireNonNull(context.setting(Session.class));
  }

  Context context() {
    return requireNonNull(context);
  }

  /**
   * The handle of an object, which is the same for equal ones. An object that does not know its
   * context gets this one.
   */
  long handle(@Nullable Object object) {
    return object == null ? 0 : ownerOf(object).entry(object).handle();
  }

  private Handles.Entry entry(Object object) {
    Handles.Entry known = entries.get(object);
    if (known == null && this != GLOBAL && (object instanceof Block || object instanceof Region)) {
      // These move in and out of ops, and so of contexts. They keep one handle throughout.
      known = GLOBAL.entry(object);
      entries.put(object, known);
    }
    return known != null ? known : entries.computeIfAbsent(object, key -> HANDLES.add(key, this));
  }

  private Session ownerOf(Object object) {
    Context its =
        switch (object) {
          case Uniqued uniqued -> uniqued.context();
          case Operation op -> op.context();
          case Value value -> value.context();
          case Use use -> use.owner().context();
          case Context itself -> itself;
          case Block block -> contextOf(block.parentOp());
          case Region region -> region.isAttached() ? region.owner().context() : null;
          default -> context;
        };
    return its == null ? GLOBAL : its == context ? this : of(its);
  }

  private static @Nullable Context contextOf(@Nullable Operation op) {
    return op == null ? null : op.context();
  }

  /** Makes an object's handle stale, if it has one. */
  void release(Object object) {
    Handles.Entry entry = entries.remove(object);
    if (entry != null) {
      HANDLES.remove(entry.handle());
    }
    if (this != GLOBAL && (object instanceof Block || object instanceof Region)) {
      GLOBAL.release(object);
    }
  }

  /** Makes the handles of a region's blocks end with the context of its op, if it has one. */
  static void adoptBlocks(Region region) {
    region.forEach(GLOBAL::handle);
  }

  /** Lets a block that leaves its op end on its own. */
  void disown(Block block) {
    entries.remove(block);
  }

  /** Releases what passes have erased. It waits until the handles have doubled, so it is linear. */
  synchronized void sweep() {
    if (entries.size() >= nextSweep) {
      entries.keySet().stream().filter(Lifetimes::isErased).forEach(this::release);
      nextSweep = Math.max(FIRST_SWEEP, 2 * entries.size());
    }
  }

  /**
   * Bytes and a zero after them, in memory that lasts as long as the context. Each key is copied
   * once.
   */
  MemorySegment keep(Object key, Supplier<MemorySegment> bytes) {
    MemorySegment known = copies.get(key);
    return known != null ? known : copies.computeIfAbsent(key, _ -> copy(bytes.get()));
  }

  @SuppressWarnings("MustBeClosedChecker") // The arena is closed with the session.
  private synchronized MemorySegment copy(MemorySegment bytes) {
    arena = arena == null ? Arena.ofShared() : arena;
    return arena.allocate(bytes.byteSize() + 1, 16).copyFrom(bytes).asSlice(0, bytes.byteSize());
  }

  synchronized void atEnd(Runnable action) {
    atEnd.add(action);
  }

  /** Runs the client's deleters, and frees every handle and string. */
  void close() {
    reporter.close();
    atEnd.forEach(Runnable::run);
    for (Object object : entries.keySet()) {
      if (object instanceof Operation op && !op.isErased() && !op.isAttached()) {
        Lifetimes.release(op);
      }
    }
    entries.keySet().forEach(this::release);
    if (arena != null) {
      arena.close();
    }
  }

  void report(Diagnostic diagnostic) {
    reporter.report(diagnostic, this);
  }

  /** The result of work, or null once the error that it throws has been reported. */
  <T> @Nullable T attempt(@Nullable Location where, Supplier<T> work) {
    try {
      return work.get();
    } catch (MlirException e) {
      report((where == null ? e : e.orAt(where)).diagnostic());
      return null;
    }
  }

  /** As {@link #attempt}, in the session of the location. */
  static <T> @Nullable T checked(Location location, Supplier<T> work) {
    return of(location.context()).attempt(location, work);
  }

  /** Whether work ends without an error. One that it throws is reported. */
  boolean succeeds(Runnable work) {
    return attempt(
            null,
            () -> {
              work.run();
              return true;
            })
        != null;
  }
}
