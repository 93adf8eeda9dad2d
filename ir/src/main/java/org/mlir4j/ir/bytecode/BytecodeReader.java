package org.mlir4j.ir.bytecode;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Parallel;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.builtin.Builtin;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.text.ExternalResources;

/**
 * Reads a file of bytecode, at once or bit by bit. It does not verify the ops. {@link
 * Context#parse} tells bytecode from text by itself, so this is needed only to load lazily:
 *
 * {@snippet :
 * BytecodeReader reader = new BytecodeReader(context, SourceFile.read(path));
 * ModuleOp module = reader.lazyModule();
 * reader.load(module.body().lastOp());
 * }
 */
public final class BytecodeReader {
  /**
   * The op that stands in a region that is not loaded, so that it is not taken for an empty one.
   */
  static final String NOT_LOADED = "builtin.not_loaded";

  private final Context context;
  private final SourceFile source;
  private final Sections sections;
  private final ReadTables tables;
  private final Map<Operation, OpReader.Unread> unread = new LinkedHashMap<>();

  /** A reader of a source that {@link SourceFile#isBytecode}. */
  public BytecodeReader(Context context, SourceFile source) {
    if (!source.isBytecode()) {
      throw MlirException.of("%s is not bytecode", source.name());
    }
    this.context = context;
    this.source = source;
    sections = new Sections(source);
    tables = new ReadTables(context, sections);
  }

  /** Reads all ops, to the end of a block. */
  public void readInto(Block top) {
    List<OpReader.Unread> found = new ArrayList<>();
    new OpReader(tables, found).readTop(sections.open(Wire.Section.OPS), top);
    readWhole(found);
    for (FileDialect dialect : tables.dialects) {
      for (Operation root : dialect.isOld() ? top.ops() : List.<Operation>of()) {
        dialect.encoding().upgrade(root, dialect.version());
      }
    }
  }

  /**
   * The file's module, in which the regions of isolated ops, such as functions, hold only an
   * invalid op until they are loaded. A file that needs an upgrade, or is of bytecode version 0 or
   * 1, is loaded whole.
   */
  public ModuleOp lazyModule() {
    ModuleOp wrapper =
        Builtin.module(FileLocation.get(StringAttr.get(context, source.name()), 0, 0));
    if (tables.dialects.stream().anyMatch(FileDialect::isOld)) {
      readInto(wrapper.body());
    } else {
      List<OpReader.Unread> found = new ArrayList<>();
      new OpReader(tables, found).readTop(sections.open(Wire.Section.OPS), wrapper.body());
      found.forEach(this::postpone);
    }
    ModuleOp module = wrapper.unwrapped();
    load(module);
    return module;
  }

  private void postpone(OpReader.Unread work) {
    unread.put(work.op(), work);
    work.op()
        .regionAt(0)
        .addBlock()
        .append(new OpState(context.catalog().op(NOT_LOADED), work.op().location()).create());
  }

  /** Reads one level, and returns the isolated ops inside. */
  private List<OpReader.Unread> readLevel(OpReader.Unread work) {
    List<OpReader.Unread> found = new ArrayList<>();
    new OpReader(tables, found).read(work);
    return found;
  }

  /** Whether an op's regions are not waiting to be read. Those of isolated ops inside may be. */
  public boolean isLoaded(Operation op) {
    return !unread.containsKey(op);
  }

  /** Reads an op's regions if they are waiting, but not those of the isolated ops inside. */
  public void load(Operation op) {
    OpReader.Unread work = unread.remove(op);
    if (work != null) {
      op.regionAt(0).entry().erase();
      readLevel(work).forEach(this::postpone);
    }
  }

  /** Reads all regions that are waiting, but for those of erased ops. */
  public void loadAll() {
    List<OpReader.Unread> waiting =
        unread.values().stream().filter(work -> !work.op().isErased()).toList();
    unread.clear();
    waiting.forEach(work -> work.op().regionAt(0).entry().erase());
    readWhole(waiting);
  }

  /** Goes down until there is enough work for several threads. */
  private void readWhole(List<OpReader.Unread> outermost) {
    Deque<OpReader.Unread> waiting = new ArrayDeque<>(outermost);
    while (!waiting.isEmpty() && waiting.size() < Parallel.WORTHWHILE_OPS) {
      waiting.addAll(readLevel(waiting.remove()));
    }
    if (waiting.isEmpty()) {
      return;
    }
    List<OpReader.Unread> all = List.copyOf(waiting);
    tables.entries.share();
    Parallel.inRuns(
        context,
        all.size(),
        (from, to) -> {
          OpReader reader = new OpReader(tables, null);
          for (int i = from; i < to; i++) {
            reader.read(all.get(i));
          }
          return true;
        });
  }

  /** What the file keeps for tools. */
  public ExternalResources externalResources() {
    return tables.resources.external;
  }
}
