package org.mlir4j.llvm.importer;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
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
import org.mlir4j.ir.trait.SymbolScope;
import org.mlir4j.llvm.Llvm;

/** Reads textual LLVM IR as a module of the llvm dialect. */
public final class LlvmImport {
  /** Less text than this does not repay a thread. */
  private static final int BYTES_PER_RUN = 200_000;

  private final Unit unit;
  private final Context context;
  private final GlobalOps ops;

  /** The bodies that wait for the rest of the file. */
  private final Map<Global, Body> bodies = new ConcurrentHashMap<>();

  /** The functions that are made and verified. */
  private final Map<Global, Operation> finished = new ConcurrentHashMap<>();

  /** For each op that is verified, the ops in it whose symbols are yet to be looked up. */
  private final Map<Operation, List<Operation>> symbolUsers = new ConcurrentHashMap<>();

  private LlvmImport(Context context, Chunk chunk) {
    this.context = context;
    unit = new Unit(context, chunk);
    ops = new GlobalOps(unit);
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
      verify(module);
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
    boolean waits = unit.takesBlockAddresses;
    // Readers remember what each word means, so a run takes over those of an earlier one.
    Queue<Readers> idle = new ConcurrentLinkedQueue<>();
    Parallel.forEach(
        context,
        runs.size(),
        i -> {
          Readers earlier = idle.poll();
          Readers readers = earlier != null ? earlier : Readers.of(unit);
          for (Global function : runs.get(i)) {
            Body body = new BodyReader(readers, function).read();
            if (waits || !complete(body)) {
              bodies.put(function, body);
            }
          }
          idle.add(readers);
        });
    if (waits) {
      List<Body> all = waiting();
      all.forEach(Body::tagBlocks);
      Parallel.forEach(context, all.size(), i -> all.get(i).finish());
    }
  }

  private List<Body> waiting() {
    return unit.globals.stream().map(bodies::get).filter(Objects::nonNull).toList();
  }

  /**
   * Makes and verifies a function while it is in the processor's cache, unless it needs more of the
   * file.
   */
  private boolean complete(Body body) {
    body.finish();
    Global function = body.function;
    if (!body.annotated.isEmpty()
        || !function.attachments.isEmpty()
        || function.comdat != null
        || function.value != null) {
      return false;
    }
    try {
      Operation op = ops.create(function, body.region);
      verifyMember(op);
      finished.put(function, op);
      return true;
    } catch (MlirException e) {
      throw e.orAt(unit.locate(function.offset));
    }
  }

  /** Verifies the ops that are not yet verified, and then the symbols. */
  private void verify(ModuleOp module) {
    List<Operation> members = module.body().ops();
    List<Operation> rest = new ArrayList<>(members);
    rest.removeIf(symbolUsers::containsKey);
    Parallel.forEach(context, rest.size(), i -> verifyMember(rest.get(i)));
    List<Operation> users = new ArrayList<>();
    members.forEach(member -> users.addAll(requireNonNull(symbolUsers.get(member))));
    SymbolScope.verifySymbols(module, users);
  }

  private void verifyMember(Operation op) {
    op.verify();
    symbolUsers.put(op, SymbolScope.usersIn(List.of(op)));
  }

  private void fill(ModuleOp module) {
    Annotations annotations = new Annotations(unit, ModuleMetadata.hasDebugInfo(unit));
    waiting().forEach(annotations::survey);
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
          module
              .body()
              .append(
                  finished.containsKey(global)
                      ? finished.get(global)
                      : create(global, annotations));
        }
      }
    }
  }

  private Operation create(Global global, Annotations annotations) {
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
