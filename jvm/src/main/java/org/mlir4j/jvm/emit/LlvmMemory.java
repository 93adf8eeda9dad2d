package org.mlir4j.jvm.emit;

import static java.util.Objects.requireNonNull;

import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.jvm.analysis.Pairs;
import org.mlir4j.jvm.analysis.PlainAccess;
import org.mlir4j.jvm.analysis.Registers;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Condition;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.JavaCall;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.code.Local;
import org.mlir4j.jvm.code.Operator;
import org.mlir4j.jvm.code.Relation;
import org.mlir4j.jvm.value.Ints;
import org.mlir4j.jvm.value.Scalar;
import org.mlir4j.jvm.value.Species;
import org.mlir4j.llvm.AllocaOp;
import org.mlir4j.llvm.AtomicCmpXchgOp;
import org.mlir4j.llvm.AtomicRMWOp;
import org.mlir4j.llvm.GEPOp;
import org.mlir4j.llvm.LoadOp;
import org.mlir4j.llvm.StoreOp;
import org.mlir4j.llvm.attribute.AtomicBinOp;
import org.mlir4j.llvm.attribute.AtomicOrdering;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.runtime.Memory;

/** The llvm ops on native memory. */
final class LlvmMemory {
  private static final Map<String, String> ATOMIC_RULES =
      Pairs.of(
          "ADD=addi SUB=subi AND=andi OR=ori XOR=xori MAX=maxsi MIN=minsi UMAX=maxui UMIN=minui FADD=addf FSUB=subf FMAX=maxnumf FMIN=minnumf FMAXIMUM=maximumf FMINIMUM=minimumf");

  private LlvmMemory() {}

  static void addTo(OpTable table) {
    table.silent(
        "llvm.mlir.global llvm.mlir.alias llvm.mlir.global_ctors llvm.mlir.global_dtors llvm.comdat llvm.comdat_selector llvm.module_flags llvm.linker_options llvm.intr.lifetime.start llvm.intr.lifetime.end llvm.intr.assume"
            + " llvm.intr.dbg.declare llvm.intr.dbg.value llvm.intr.dbg.label llvm.intr.experimental.noalias.scope.decl llvm.intr.prefetch llvm.intr.var.annotation llvm.intr.invariant.end");
    table.on(
        "llvm.intr.invariant.start",
        (emitter, op) -> emitter.define(op.resultAt(0), Literal.of(0L)));
    table.on(AllocaOp.class, LlvmMemory::allocate);
    table.on(
        "llvm.intr.stacksave",
        (emitter, op) ->
            emitter.define(
                op.resultAt(0), emitter.code().variable(emitter.get(Emitter.Register.STACK))));
    table.on(
        "llvm.intr.stackrestore",
        (emitter, op) -> emitter.set(Emitter.Register.STACK, emitter.get(op.operandAt(0))));
    table.on(
        GEPOp.class,
        (emitter, op) ->
            Lane.emit(
                emitter,
                op,
                List.of(lane -> address(emitter.natives().layout(), op, lane.operands()))));
    table.on(
        LoadOp.class,
        (emitter, op) ->
            fenced(
                emitter,
                op.isVolatile(),
                op.ordering(),
                () ->
                    emitter.define(
                        op.result(), place(emitter, op.address()).load(op.result().type()))));
    table.on(
        StoreOp.class,
        (emitter, op) ->
            fenced(
                emitter,
                op.isVolatile(),
                op.ordering(),
                () ->
                    place(emitter, op.address())
                        .store(op.value().type(), emitter.parts(op.value()))));
    table.on("llvm.fence", (emitter, _) -> emitter.code().call(Memory.class, "fence"));
    table.on(AtomicRMWOp.class, (emitter, op) -> update(table, emitter, op));
    table.on(AtomicCmpXchgOp.class, LlvmMemory::exchange);
    table.on(
        "llvm.intr.memcpy llvm.intr.memmove llvm.intr.memcpy.inline",
        (emitter, op) -> bulk(emitter, op, "move"));
    table.on(
        "llvm.intr.memset llvm.intr.memset.inline", (emitter, op) -> bulk(emitter, op, "fill"));
  }

  private static Place place(Emitter emitter, Value pointer) {
    return new Place(emitter.code(), emitter.natives().layout(), emitter.get(pointer));
  }

  /** A plain access of a vector that is in registers. */
  static void accessRegisters(Emitter emitter, Operation op, Registers.Layout layout) {
    PlainAccess access = requireNonNull(PlainAccess.of(op));
    Value vector = access.data();
    Species species = Piece.species(layout, vector);
    Expr memory = Expr.field(Memory.class, "ALL");
    Expr order = Expr.field(ByteOrder.class, "LITTLE_ENDIAN");
    List<Expr> loaded = new ArrayList<>();
    for (Piece piece : RegisterOps.pieces(emitter, op, layout, vector).toList()) {
      Expr offset =
          JavaCall.of(
              Memory.class,
              "offset",
              emitter
                  .get(access.address())
                  .plus(
                      Literal.of((long) piece.firstLane() * species.number().width() / Byte.SIZE)));
      if (op instanceof StoreOp) {
        emitter.code().run(piece.of(vector).invoke("intoMemorySegment", memory, offset, order));
      } else {
        loaded.add(species.make("fromMemorySegment", memory, offset, order));
      }
    }
    if (op instanceof LoadOp) {
      emitter.define(vector, loaded);
    }
  }

  private static void allocate(Emitter emitter, AllocaOp op) {
    DataLayout layout = emitter.natives().layout();
    Expr count = Ints.of(op.count().type()).resize(emitter.get(op.count()), Ints.I64, false);
    emitter.define(
        op.result(),
        emitter.push(
            count.times(Literal.of(layout.stride(op.elementType()))),
            Math.max(
                Objects.requireNonNullElse(op.alignment(), 1L),
                layout.alignment(op.elementType()))));
  }

  /** What a {@code getelementptr} gives for these operands. */
  static Expr address(DataLayout layout, GEPOp op, List<Expr> operands) {
    Expr address = operands.getFirst();
    long fixed = 0;
    Type type = null;
    int next = 1;
    for (FoldResult index : op.indices()) {
      Expr number =
          index instanceof Value value
              ? Ints.of(value.type().elementOrSelf()).resize(operands.get(next++), Ints.I64, true)
              : Literal.of(requireNonNull(index.constantLong()));
      if (type instanceof StructType struct) {
        int field = ((Literal) number).value().intValue();
        fixed += layout.offset(struct, field);
        type = struct.fields().get(field);
      } else {
        type = type == null ? op.elementType() : GEPOp.step(type, 0);
        address = address.plus(number.times(Literal.of(layout.stride(type))));
      }
    }
    return address.plus(Literal.of(fixed));
  }

  /** The fences also keep the JIT from merging or hoisting a volatile access. */
  private static void fenced(
      Emitter emitter, boolean isVolatile, AtomicOrdering ordering, Runnable access) {
    boolean atomic = ordering != AtomicOrdering.NOT_ATOMIC;
    if (atomic || isVolatile) {
      emitter.code().call(Memory.class, "release");
    }
    access.run();
    if (atomic || isVolatile) {
      emitter.code().call(Memory.class, atomic ? "fence" : "acquire");
    }
  }

  private static void update(OpTable table, Emitter emitter, AtomicRMWOp op) {
    Code code = emitter.code();
    Scalar type = Scalar.of(op.value().type());
    Place place = place(emitter, op.address());
    emitter.defineResults(
        op,
        results -> {
          Local old = results.getFirst();
          Lane both = new Lane(op, op.value().type(), List.of(old, emitter.get(op.value())));
          code.repeatUntil(() -> {
            code.assign(old, place.load(type));
            return place.replace(type, old, combined(table, op.kind(), both));
          });
        });
  }

  private static Expr combined(OpTable table, AtomicBinOp kind, Lane lane) {
    Function<Relation, Condition> oldIs =
        relation -> lane.ints().compare(relation, false, lane.a(), lane.b());
    LongFunction<Expr> plus =
        step -> lane.ints().wrap(lane.a().plus(Literal.of(lane.a().type(), step)));
    return switch (kind) {
      case XCHG -> lane.b();
      case NAND ->
          Operator.XOR.apply(
              combined(table, AtomicBinOp.AND, lane), Literal.of(lane.a().type(), -1));
      case UINC_WRAP -> oldIs.apply(Relation.AT_LEAST).choose(lane.ints().zero(), plus.apply(1));
      case UDEC_WRAP ->
          oldIs
              .apply(Relation.GREATER)
              .or(Relation.EQUAL.of(lane.a(), lane.ints().zero()))
              .choose(lane.b(), plus.apply(-1));
      case USUB_COND, USUB_SAT ->
          oldIs
              .apply(Relation.AT_LEAST)
              .choose(
                  combined(table, AtomicBinOp.SUB, lane),
                  kind == AtomicBinOp.USUB_SAT ? lane.ints().zero() : lane.a());
      default -> table.rules("arith." + ATOMIC_RULES.get(kind.name())).getFirst().apply(lane);
    };
  }

  private static void exchange(Emitter emitter, AtomicCmpXchgOp op) {
    Code code = emitter.code();
    Scalar type = Scalar.of(op.value().type());
    Place place = place(emitter, op.address());
    emitter.defineResults(
        op,
        results -> {
          Local old = results.get(0);
          Local equal = results.get(1);
          code.repeatUntil(() -> {
            code.call(Memory.class, "fence");
            code.assign(old, place.load(type));
            code.assign(equal, Relation.EQUAL.of(old, emitter.get(op.expected())));
            return Condition.of(equal).not().or(place.replace(type, old, emitter.get(op.value())));
          });
        });
  }

  private static void bulk(Emitter emitter, Operation op, String method) {
    Expr count =
        op.operandCount() > 2
            ? Ints.of(op.operandAt(2).type()).resize(emitter.get(op.operandAt(2)), Ints.I64, false)
            : Literal.of(((IntegerAttr) requireNonNull(op.attribute("len"))).longValue());
    emitter
        .code()
        .call(
            Memory.class,
            method,
            emitter.get(op.operandAt(0)),
            emitter.get(op.operandAt(1)),
            count);
  }
}
