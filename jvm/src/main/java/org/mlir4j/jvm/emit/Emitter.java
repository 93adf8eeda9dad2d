package org.mlir4j.jvm.emit;

import static java.util.Objects.requireNonNull;

import java.lang.classfile.Label;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.DominatorTree;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.jvm.analysis.Registers;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.JavaCall;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.code.Local;
import org.mlir4j.jvm.code.Operator;
import org.mlir4j.jvm.value.Backing;
import org.mlir4j.jvm.value.Cells;
import org.mlir4j.jvm.value.Vectors;
import org.mlir4j.jvm.value.View;
import org.mlir4j.runtime.Buffer;
import org.mlir4j.runtime.Fault;
import org.mlir4j.runtime.NativeHeap;

/** Writes the ops of one method, and knows the parts that carry each value there. */
final class Emitter {
  /** More checks in place could make a method too large for the JIT. */
  private static final int MOST_CHECKS_IN_PLACE = 48;

  private final Compilation compilation;
  private final Code code;
  private final @Nullable Frame frame;
  private final IdentityHashMap<Value, List<Expr>> values = new IdentityHashMap<>();
  private final Map<Register, Local> registers = new EnumMap<>(Register.class);
  private @Nullable Jumps jumps;
  private boolean hasVectorCode;
  private int checksInPlace;

  /** The addresses that a function keeps when the program uses native memory. */
  enum Register {
    STACK,
    VARIADIC_ARGUMENTS
  }

  /** How control passes between the blocks of the region that is being written. */
  interface Jumps {
    void jump(Block target, List<Expr> arguments);
  }

  /** The methods of a split function have a frame. */
  Emitter(Compilation compilation, Code code, @Nullable Frame frame) {
    this.compilation = compilation;
    this.code = code;
    this.frame = frame;
  }

  /** Whether an op hands control back to the op around it. */
  static boolean isExit(Operation op) {
    return op.has(Terminator.class)
        && op.successorCount() == 0
        && !op.opName().endsWith(".unreachable");
  }

  Compilation compilation() {
    return compilation;
  }

  Code code() {
    return code;
  }

  Natives natives() {
    return compilation.natives();
  }

  /**
   * Whether to write out the next bounds check, and not call it. A few dozen calls of the Vector
   * API use up the JIT's budget for inlining, and a real call in a vector loop spills every
   * register. The methods of a split function have no room for that.
   */
  boolean checksNextInPlace() {
    return hasVectorCode && frame == null && checksInPlace++ < MOST_CHECKS_IN_PLACE;
  }

  Expr get(Register register) {
    return frame != null
        ? frame.restore(register).getFirst()
        : requireNonNull(registers.get(register));
  }

  /** The first time must be at the start of the function. */
  void set(Register register, Expr address) {
    if (frame != null) {
      frame.save(register, List.of(address));
    } else {
      code.assign(registers.computeIfAbsent(register, _ -> code.local(long.class)), address);
    }
  }

  /** Takes bytes from the native stack until the function returns, and gives their address. */
  Expr push(Expr size, long alignment) {
    Expr top = get(Register.STACK);
    Expr address =
        code.variable(
            Operator.AND.apply(top.plus(Literal.of(alignment - 1)), Literal.of(-alignment)));
    set(Register.STACK, JavaCall.of(NativeHeap.class, "grow", top, address, size));
    return address;
  }

  /** Writes code, and then frees what it took from the native stack. */
  void keepingStack(Runnable body) {
    Expr top = compilation.usesNatives() ? code.variable(get(Register.STACK)) : null;
    body.run();
    if (top != null) {
      set(Register.STACK, top);
    }
  }

  /** What a function is passed: these parts, and the stack pointer if there is one. */
  List<Expr> withStack(List<Expr> arguments) {
    return compilation.usesNatives()
        ? Stream.concat(arguments.stream(), Stream.of(get(Register.STACK))).toList()
        : arguments;
  }

  /** The parts of a value. A constant is made again at each use. */
  List<Expr> parts(Value value) {
    List<Expr> parts = values.get(value);
    return parts != null
        ? parts
        : ValueOps.constant(compilation, requireNonNull(value.definingOp()));
  }

  List<Expr> parts(List<Value> list) {
    List<Expr> parts = new ArrayList<>();
    for (Value value : list) {
      parts.addAll(parts(value));
    }
    return parts;
  }

  /** The only part of a value. */
  Expr get(Value value) {
    return parts(value).getFirst();
  }

  /** A lane of a vector that is not in registers. A scalar is its own every lane. */
  Expr lane(Value value, Expr number) {
    return value.type() instanceof VectorType vector
        ? Vectors.lane(vector, parts(value), number)
        : get(value);
  }

  /** All lanes of such a vector. A scalar has one. */
  List<Expr> lanes(Value value) {
    return value.type() instanceof VectorType vector
        ? Vectors.lanes(vector, parts(value))
        : parts(value);
  }

  void defineLanes(Value value, List<Expr> lanes) {
    define(
        value, value.type() instanceof VectorType vector ? Vectors.of(code, vector, lanes) : lanes);
  }

  Backing backing(Value memref) {
    return compilation.storage().backing(memref);
  }

  Cells cells(Value memref) {
    return new Cells(((BaseMemRefType) memref.type()).elementType(), backing(memref));
  }

  View view(Value memref) {
    return View.of((MemRefType) memref.type(), backing(memref), parts(memref));
  }

  /** A ranked or unranked memref as a {@link Buffer}. */
  Expr buffer(Value memref) {
    return memref.type() instanceof MemRefType ? view(memref).box() : get(memref);
  }

  /** Computes a value here. */
  void define(Value value, Expr only) {
    define(value, List.of(only));
  }

  void define(Value value, List<? extends Expr> parts) {
    bind(value, code.keep(parts));
  }

  void define(Value memref, View view) {
    define(
        memref,
        memref.type() instanceof MemRefType ranked
            ? view.parts(ranked, backing(memref))
            : List.of(view.box()));
  }

  void defineAll(List<Value> list, List<? extends Expr> parts) {
    distribute(list, parts, this::define);
  }

  /** Gives each value its share of some parts. */
  void distribute(
      List<Value> list, List<? extends Expr> parts, BiConsumer<Value, List<Expr>> action) {
    int start = 0;
    for (Value value : list) {
      int end = start + compilation.partTypes(value).size();
      action.accept(value, List.copyOf(parts.subList(start, end)));
      start = end;
    }
  }

  /** Lets parts stand for a value as they are, to be computed where it is used. */
  void bind(Value value, List<Expr> parts) {
    values.put(value, parts);
    if (frame != null) {
      frame.save(value, parts);
    }
  }

  /** Takes a value from the frame. */
  void restore(Value value) {
    values.put(value, requireNonNull(frame).restore(value));
  }

  /**
   * Defines an op's results as variables that some code assigns. The code's own variables are
   * freed.
   */
  void defineResults(Operation op, Consumer<List<Local>> assignment) {
    List<Local> results = code.locals(compilation.partTypes(op.allResults()));
    code.scoped(() -> assignment.accept(results));
    defineAll(op.allResults(), results);
  }

  void emit(Operation op) {
    if (op.has(ConstantLike.class)) {
      return;
    }
    try {
      code.locate(op.location());
      Registers.Layout layout = compilation.registers().layout(op);
      if (layout != null && !RegisterOps.forwards(op)) {
        compilation.registerOps().emit(this, op, layout);
        hasVectorCode = true;
      } else {
        requireNonNull(compilation.table().find(op), op.opName()).accept(this, op);
      }
    } catch (MlirException e) {
      throw e.orAt(op.location());
    } catch (Fault e) {
      throw MlirException.at(op.location(), "%s", e.getMessage());
    }
  }

  /** Takes one of the edges of a branch. */
  void jump(Operation branch, int successor) {
    requireNonNull(jumps)
        .jump(
            branch.successorAt(successor),
            parts(branch.as(Branch.class).successorOperands(successor)));
  }

  /** Writes ops up to an exit, if there is one, and gives its operands to the action. */
  void emitAll(Iterable<Operation> ops, @Nullable Jumps between, Consumer<List<Expr>> exit) {
    for (Operation op : ops) {
      jumps = between;
      if (isExit(op)) {
        exit.accept(parts(op.allOperands()));
      } else {
        emit(op);
      }
    }
  }

  /**
   * Writes a region, and gives the parts that it ends with. Use them before assigning to any
   * variable.
   */
  List<Expr> region(Region region, List<? extends Expr> arguments) {
    if (frame != null && frame.pieces().isOutlined(region)) {
      return frame.pieces().run(this, frame, region, arguments);
    }
    defineAll(region.entry().arguments(), arguments);
    if (!region.hasOneBlock() || !isExit(region.entry().terminator())) {
      return blocks(region);
    }
    List<Expr> results = new ArrayList<>();
    emitAll(region.entry(), null, results::addAll);
    return results;
  }

  private List<Expr> blocks(Region region) {
    record Target(Label label, List<Local> arguments) {}
    List<Block> reachable = new DominatorTree(region).preOrder();
    IdentityHashMap<Block, Target> targets = new IdentityHashMap<>();
    for (Block block : reachable.subList(1, reachable.size())) {
      targets.put(
          block, new Target(code.label(), code.locals(compilation.partTypes(block.arguments()))));
    }
    Target end = new Target(code.label(), code.locals(compilation.exitTypes(region)));
    BiConsumer<Target, List<Expr>> go =
        (to, arguments) -> {
          code.assign(to.arguments, arguments);
          code.jump(to.label);
        };
    for (Block block : reachable) {
      Target target = targets.get(block);
      if (target != null) {
        code.place(target.label);
        defineAll(block.arguments(), target.arguments);
      }
      emitAll(
          block,
          (to, arguments) -> go.accept(requireNonNull(targets.get(to)), arguments),
          results -> go.accept(end, results));
    }
    code.place(end.label);
    return List.copyOf(end.arguments);
  }
}
