package org.mlir4j.jvm.emit;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodHandle;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.memref.GlobalOp;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.jvm.Accelerator;
import org.mlir4j.jvm.code.Classes;
import org.mlir4j.runtime.Printout;
import org.mlir4j.runtime.Spares;
import org.mlir4j.runtime.Workers;

/**
 * What all translations of one module share: their classes, their output, their threads and their
 * globals.
 */
public final class Host {
  private final Classes classes;
  private final Printout printout;
  private final Workers workers;
  private final Spares spares = new Spares();
  private final List<Path> libraries;
  private final Map<String, MethodHandle> imports;
  private final Accelerator.@Nullable Link link;

  /**
   * By initial value for constants, which may be held in several ways, and by name for the others.
   */
  private final IdentityHashMap<Attribute, Map<List<Object>, Object>> globals =
      new IdentityHashMap<>();

  /** The imports are the Java methods that stand for functions without a body. */
  public Host(
      Classes classes,
      Printout printout,
      int threads,
      List<Path> libraries,
      Map<String, MethodHandle> imports,
      Accelerator.@Nullable Link link) {
    this.link = link;
    this.classes = classes;
    this.printout = printout;
    this.workers = new Workers(threads);
    this.libraries = libraries;
    this.imports = imports;
  }

  public Classes classes() {
    return classes;
  }

  public Printout printout() {
    return printout;
  }

  Workers workers() {
    return workers;
  }

  Spares spares() {
    return spares;
  }

  List<Path> libraries() {
    return libraries;
  }

  @Nullable MethodHandle imported(String name) {
    return imports.containsKey(name) || link == null ? imports.get(name) : link.imported(name);
  }

  public Accelerator.@Nullable Link link() {
    return link;
  }

  /** The cells of a global, made on first use. */
  Object cells(GlobalOp global, Class<?> holder, Supplier<Object> make) {
    Attribute name = requireNonNull(global.attribute("sym_name"));
    List<Object> key = new ArrayList<>(List.of(global.type()));
    if (global.constant()) {
      key.add(holder);
    }
    for (Operation scope = global.parentOp();
        scope != null && !global.constant();
        scope = scope.parentOp()) {
      key.add(String.valueOf(scope.attribute("sym_name")));
    }
    Object cells =
        globals
            .computeIfAbsent(
                global.constant() ? requireNonNull(global.initialValue()) : name,
                _ -> new HashMap<>())
            .computeIfAbsent(key, _ -> make.get());
    if (!holder.isInstance(cells)) {
      throw global.error(
          "it may be the same memory as an argument, which therefore cannot be a MemorySegment; pass an array");
    }
    return cells;
  }
}
