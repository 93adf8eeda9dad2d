package org.mlir4j.llvm.importer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Parallel;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.text.Chunk;
import org.mlir4j.llvm.Llvm;

/** Reads textual LLVM IR as a module of the llvm dialect. */
public final class LlvmImport {
  /** Less text than this does not repay a thread. */
  private static final int BYTES_PER_RUN = 200_000;

  private final Unit unit;
  private final Context context;
  private final Map<Global, Body> bodies = new LinkedHashMap<>();

  private LlvmImport(Context context, Chunk chunk) {
    this.context = context;
    unit = new Unit(context, chunk);
  }

  /**
   * The verified module for a file. What the dialect has no place for is listed in one warning to
   * the context.
   *
   * @throws MlirException at the place of the first fault
   */
  public static ModuleOp read(Context context, SourceFile source) {
    return read(context, Chunk.whole(source));
  }

  /** As {@link #read(Context, SourceFile)}, for a part of a file. */
  public static ModuleOp read(Context context, Chunk chunk) {
    return Nesting.callOnLargeStack(() -> new LlvmImport(context, chunk).module());
  }

  private ModuleOp module() {
    new TopLevel(unit).read();
    readBodies();
    Location location = FileLocation.get(StringAttr.get(context, unit.source.name()), 0, 0);
    OpState state =
        new OpState(context.catalog().op("builtin.module"), location)
            .setAttribute("dlti.dl_spec", unit.layoutSpec)
            .setAttribute(Llvm.TARGET_TRIPLE, StringAttr.get(context, unit.triple))
            .setAttribute("llvm.module_asm", ArrayAttr.get(context, unit.assembly));
    state.addRegion().addBlock();
    ModuleOp module = (ModuleOp) state.create();
    fill(module);
    try {
      module.verify();
    } catch (MlirException e) {
      throw e.orAt(location);
    }
    unit.losses.report(context, unit.locate(unit.chunk.start()));
    return module;
  }

  private void readBodies() {
    List<List<Global>> runs = new ArrayList<>();
    int size = BYTES_PER_RUN;
    for (Global global : unit.globals) {
      if (global.bodyStart >= 0) {
        if (size >= BYTES_PER_RUN) {
          runs.add(new ArrayList<>());
          size = 0;
        }
        runs.getLast().add(global);
        size += global.bodySize;
      }
    }
    List<List<Body>> read = new ArrayList<>(Collections.nCopies(runs.size(), List.of()));
    Parallel.forEach(
        context,
        runs.size(),
        i -> {
          Readers readers = Readers.of(unit);
          read.set(
              i,
              runs.get(i).stream()
                  .map(function -> new BodyReader(readers, function).read())
                  .toList());
        });
    for (List<Body> run : read) {
      for (Body body : run) {
        body.tagBlocks();
        bodies.put(body.function, body);
      }
    }
    Parallel.forEach(context, runs.size(), i -> read.get(i).forEach(Body::finish));
  }

  private void fill(ModuleOp module) {
    GlobalOps ops = new GlobalOps(unit);
    Annotations annotations = new Annotations(unit, ModuleMetadata.hasDebugInfo(unit));
    bodies.values().forEach(annotations::survey);
    Operation comdats = ops.comdats(module.location());
    if (comdats != null) {
      module.body().append(comdats);
    }
    for (Global.Kind kind :
        List.of(Global.Kind.VARIABLE, Global.Kind.ALIAS, Global.Kind.IFUNC, Global.Kind.FUNCTION)) {
      if (kind == Global.Kind.FUNCTION) {
        new ModuleMetadata(unit, module).convert();
      }
      for (Global global : kind == Global.Kind.IFUNC ? unit.globals.reversed() : unit.globals) {
        if (global.kind == kind
            && !(global.isIntrinsic()
                && (global.name.text.startsWith("llvm.dbg.")
                    || unit.intrinsic(global.name.text) != null))) {
          module.body().append(create(global, ops, annotations));
        }
      }
    }
  }

  private Operation create(Global global, GlobalOps ops, Annotations annotations) {
    try {
      Body body = bodies.get(global);
      Operation op = ops.create(global, body == null ? null : body.region);
      annotations.onGlobal(global, op);
      if (body != null) {
        annotations.onBody(body, op.location());
      }
      return op;
    } catch (MlirException e) {
      throw e.orAt(unit.locate(global.offset));
    }
  }
}
