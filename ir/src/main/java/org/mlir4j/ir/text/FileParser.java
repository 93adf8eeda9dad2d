package org.mlir4j.ir.text;

import java.util.LinkedHashMap;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.builtin.Builtin;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.bytecode.BytecodeReader;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.SourceFile;

/**
 * Reads a file of ops and aliases, or one of bytecode. It does not verify them; {@link
 * Context#parse} does both.
 */
public final class FileParser {
  private final OpParser in;
  private final ExternalResources external = new ExternalResources(new LinkedHashMap<>());

  private boolean ignoresLocations;

  /** A parser of a whole source. */
  public FileParser(Context context, SourceFile source) {
    this(context, Chunk.whole(source));
  }

  /** A parser of one chunk. */
  public FileParser(Context context, Chunk chunk) {
    in =
        new OpParser(
            context,
            chunk.source(),
            chunk.start(),
            chunk.end(),
            new FileScope(chunk.end() - chunk.start()));
  }

  /** Leaves each op of a text located where it stands, whatever its {@code loc} says. */
  public FileParser ignoringLocations() {
    ignoresLocations = true;
    return this;
  }

  /** The file's ops in a module, unless the file is one module. */
  public ModuleOp module() {
    return read().unwrapped();
  }

  /** The file's only op. */
  public Operation onlyOp() {
    Block top = read().body();
    if (!top.hasOneOp()) {
      throw in.errorAt(
          in.lastEnd,
          "without an implicit module there must be one op at the top, not %s",
          top.ops().size());
    }
    Operation only = top.terminator();
    only.detach();
    return only;
  }

  /** What the file, once it is read, keeps for tools. */
  public ExternalResources externalResources() {
    return external;
  }

  /**
   * As {@link #module}, for a text that is being edited. It tells an observer what stands where,
   * and leaves out what has errors. It is {@link #ignoringLocations}.
   */
  public ModuleOp observe(ReadObserver observer) {
    ModuleOp wrapper = newWrapper();
    Recovery recovery = in.regions.observe(observer);
    while (in.peek != Scanner.END) {
      int start = in.position;
      try {
        readItem(wrapper.body());
      } catch (MlirException e) {
        recovery.skip(start, e);
      }
    }
    in.values.takeUndefined(0).forEach(recovery::report);
    in.regions.checkLocations(recovery::report);
    try {
      in.regions.requireBlocksDefined();
    } catch (MlirException e) {
      recovery.report(e);
    }
    return wrapper.unwrapped();
  }

  private ModuleOp newWrapper() {
    return Builtin.module(FileLocation.get(StringAttr.get(in.context, in.source.name()), 0, 0));
  }

  private ModuleOp read() {
    ModuleOp wrapper = newWrapper();
    if (in.source.isBytecode()) {
      BytecodeReader reader = new BytecodeReader(in.context, in.source);
      reader.readInto(wrapper.body());
      external.groups().putAll(reader.externalResources().groups());
      return wrapper;
    }
    while (in.peek != Scanner.END) {
      readItem(wrapper.body());
    }
    in.values.requireAllDefined();
    if (ignoresLocations) {
      in.regions.checkLocations(error -> {
        throw error;
      });
    } else {
      in.regions.locateAll();
    }
    in.regions.requireBlocksDefined();
    return wrapper;
  }

  private void readItem(Block top) {
    if (in.at('#') || in.at('!')) {
      defineAlias();
    } else if (in.peek == Scanner.METADATA) {
      MetadataSyntax.read(in, external);
    } else {
      readOp(top);
    }
  }

  private void readOp(Block top) {
    try {
      in.regions.readNext(top);
    } catch (MlirException e) {
      throw in.source.explain(e);
    }
  }

  private void defineAlias() {
    int start = in.position;
    String name = in.take(in.sigilNameEnd());
    if (name.indexOf('.') >= 0) {
      throw in.errorAt(start, "the name of an alias cannot hold a dot, which marks a dialect");
    }
    if (in.scope.aliases.containsKey(name)) {
      throw in.errorAt(start, "alias %s is already defined", name);
    }
    try {
      in.expect('=');
      in.scope.aliases.put(name, name.startsWith("!") ? in.type() : in.attribute());
    } finally {
      if (in.observer != null) {
        in.observer.define(start, start + name.length(), in.lastEnd, in.scope.aliases.get(name));
      }
    }
  }
}
